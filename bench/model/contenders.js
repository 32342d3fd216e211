import { execFileSync } from 'node:child_process';
import { createReadStream, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { chromium } from '@playwright/test';
import { bundleScript, projectPath } from '../../scripts/bundle-script.js';
import { launchOptions } from '../../tests/browser/support/browser.js';
import { CACHE } from '../../tests/model/weights.js';
import { modelRuntime } from '../../vite.model.js';

const PEERS = join(CACHE, 'peers');
const TYPES = { js: 'text/javascript', mjs: 'text/javascript', wasm: 'application/wasm' };

/** Installs the current transformers.js outside the project, and gives its version. */
export function installPeer() {
  mkdirSync(PEERS, { recursive: true });
  const install = [
    'install',
    '--prefix',
    PEERS,
    '--ignore-scripts',
    '@huggingface/transformers@latest',
  ];
  execFileSync('npm', install, { stdio: 'ignore' });
  return JSON.parse(
    readFileSync(join(PEERS, 'node_modules/@huggingface/transformers/package.json')),
  ).version;
}

/** Isolated across origins, which the stock libraries need for threads. */
async function serve(ours) {
  const roots = { cache: CACHE, stock: projectPath('node_modules/@xenova/transformers/dist') };
  const server = createServer((request, response) => {
    response.setHeader('cross-origin-opener-policy', 'same-origin');
    response.setHeader('cross-origin-embedder-policy', 'require-corp');
    const [, root, ...rest] = new URL(request.url, 'http://localhost').pathname.split('/');
    if (root === '')
      return response
        .writeHead(200, { 'content-type': 'text/html' })
        .end('<script src="/ours"></script>');
    if (root === 'ours')
      return response
        .writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' })
        .end(ours);
    const file = roots[root] && join(roots[root], ...rest);
    if (!file || !existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[file.split('.').at(-1)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-length': statSync(file).size });
    createReadStream(file).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

/** Runs in the browser. Loading and one sentence to warm up are not timed. */
async function translateInPage({ library, threads, batch, texts, pack, model, language, prompt }) {
  let translate;
  if (library === 'ours') {
    const { startModelWorkers, openModelTranslator } = globalThis.script;
    const { ports } = await startModelWorkers(() => {}, threads);
    const file = new Blob([await (await fetch(`/cache/${pack}`)).arrayBuffer()]);
    const translator = await openModelTranslator([file], ports, { batchSize: batch });
    translate = (sentences) => translator.translateBatch(sentences, 'en', language, 0);
  } else {
    const peers = '/cache/peers/node_modules';
    const isStock = library === 'stock';
    const { env, pipeline } = await import(
      isStock
        ? '/stock/transformers.min.js'
        : `${peers}/@huggingface/transformers/dist/transformers.min.js`
    );
    Object.assign(env, {
      allowRemoteModels: false,
      allowLocalModels: true,
      localModelPath: '/cache/',
      useBrowserCache: false,
    });
    const runtime = `${location.origin}${peers}/onnxruntime-web/dist/ort-wasm-simd-threaded`;
    const wasmPaths = isStock ? '/stock/' : { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` };
    Object.assign(env.backends.onnx.wasm, { numThreads: threads, wasmPaths });
    const generate = await pipeline('text2text-generation', model, { dtype: 'q8', device: 'wasm' });
    // The current library goes on writing after a row's end, until all rows end at once. This spares it that.
    const end = generate.model.config.eos_token_id;
    const stayEnded = (rows, logits) => {
      rows.forEach(
        (row, at) => row.at(-1) == end && (logits.data[at * logits.dims.at(-1) + end] = 1e9),
      );
      return logits;
    };
    const greedy = {
      num_beams: 1,
      do_sample: false,
      ...(!isStock && { logits_processor: [stayEnded] }),
    };
    translate = async (sentences) => {
      // Batches of like length are the best case for padding.
      const order = [...sentences.keys()].sort((a, b) => sentences[a].length - sentences[b].length);
      const outputs = [];
      for (let at = 0; at < order.length; at += batch) {
        const indices = order.slice(at, at + batch);
        const inputs = indices.map((index) => prompt + sentences[index]);
        const tokens = Math.max(
          ...indices.map((index) => generate.tokenizer.encode(sentences[index]).length),
        );
        const results = await generate(inputs, { ...greedy, max_new_tokens: 3 * tokens + 10 });
        indices.forEach((index, row) => (outputs[index] = results[row].generated_text));
      }
      return outputs;
    };
  }
  await translate(
    library === 'ours'
      ? Array.from({ length: 4 * threads }, (_, index) => `Day ${index}.`)
      : ['Day 1.'],
  );
  const start = performance.now();
  const outputs = await translate(texts);
  return { outputs, perSecond: (1000 * texts.length) / (performance.now() - start) };
}

/** The most memory that any of the browser's processes has held. Linux only. */
export async function peakMebibytes(browser) {
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const files = processInfo.map(({ id }) => `/proc/${id}/status`).filter(existsSync);
  return Math.round(
    Math.max(...files.map((file) => /VmHWM:\s*(\d+)/.exec(readFileSync(file, 'utf8'))[1] / 1024)),
  );
}

/** Gives `translate(weights, {library, threads, batch}, texts)`, which uses a fresh Chromium each time. */
export async function startContenders() {
  const { code } = await bundleScript('bench/model/ours.js', { plugins: [modelRuntime()] });
  const server = await serve(code);
  async function translate({ pack, folder, language, prompt = '' }, setting, texts) {
    const browser = await chromium.launch(launchOptions);
    try {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      const job = {
        ...setting,
        texts,
        language,
        prompt,
        pack: basename(pack),
        model: basename(folder),
      };
      return { ...(await page.evaluate(translateInPage, job)), peak: await peakMebibytes(browser) };
    } finally {
      await browser.close();
    }
  }
  return { translate, close: () => server.close() };
}
