import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { projectPath } from '../../scripts/bundle-script.js';

/** Weights and the Python that exports them stay outside the checkout, and are made only once. */
export const CACHE =
  process.env.MODEL_CACHE ?? join(homedir(), '.cache/clinical-translation-guard');

const HUB = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
const QUIET = { stdio: ['ignore', 'ignore', 'pipe'], maxBuffer: 2 ** 28 };

export const command = (...args) =>
  spawnSync(process.execPath, [projectPath('dist/cli.js'), ...args], { encoding: 'utf8' });

/** Makes a file or folder under another name first, so that an interrupted one is never used. */
function cached(name, make) {
  const path = join(CACHE, name);
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    rmSync(`${path}.part`, { recursive: true, force: true });
    make(`${path}.part`);
    renameSync(`${path}.part`, path);
  }
  return path;
}

function runExporter(...args) {
  const environment = cached('python', (folder) => {
    console.log('Installing the exporter…');
    execFileSync('python3', ['-m', 'venv', folder], QUIET);
    const requirements = projectPath('tests/model/requirements.txt');
    execFileSync(
      join(folder, 'bin/python'),
      ['-m', 'pip', 'install', '--no-compile', '-r', requirements],
      QUIET,
    );
  });
  execFileSync(
    join(environment, 'bin/python'),
    [projectPath('tests/model/export.py'), ...args],
    QUIET,
  );
}

const exported = (name) =>
  cached(name.split('/')[1], (folder) => {
    console.log(`Exporting ${name}…`);
    runExporter(name, folder);
  });

function pack(name, language, ...options) {
  return cached(`${name}.zip`, (file) => {
    const { status, stderr } = command('pack-model', language, '--out', file, ...options);
    if (status !== 0) throw new Error(stderr);
  });
}

function packFolders(name, language, folder, backward = folder) {
  const options = ['--forward', folder, '--backward', backward, '--licence', 'Apache-2.0'];
  return { name, language, folder, pack: pack(name, language, ...options) };
}

/** The pack's first model as a folder again, for the stock libraries to load. */
function unpacked(file, folder) {
  mkdirSync(join(folder, 'onnx'), { recursive: true });
  const entries = unzipSync(readFileSync(file), {
    filter: ({ name }) => name.startsWith('models/0/'),
  });
  for (const [name, bytes] of Object.entries(entries))
    writeFileSync(join(folder, name.slice('models/0/'.length)), bytes);
  const config = {
    tokenizer_class: 'MarianTokenizer',
    eos_token: '</s>',
    pad_token: '<pad>',
    unk_token: '<unk>',
  };
  writeFileSync(join(folder, 'tokenizer_config.json'), JSON.stringify(config));
}

const SOURCES = {
  'Xenova/opus-mt-en-es'() {
    const file = pack('opus-mt-es', 'es');
    const folder = cached('xenova-opus-mt-en-es', (target) => unpacked(file, target));
    return { name: 'opus-mt', language: 'es', folder, pack: file };
  },
  'Helsinki-NLP/opus-mt-en-es': () =>
    packFolders(
      'exported-opus-mt',
      'es',
      exported('Helsinki-NLP/opus-mt-en-es'),
      exported('Helsinki-NLP/opus-mt-es-en'),
    ),
  // It cannot write all of Spanish's letters.
  'google/flan-t5-base': () => ({
    ...packFolders('flan-t5-base', 'fr', exported('google/flan-t5-base')),
    spanishPack: packFolders('flan-t5-base-es', 'es', exported('google/flan-t5-base')).pack,
    prompt: 'translate English to French: ',
  }),
};

const isServed = (name) =>
  fetch(`${HUB}/${name}/resolve/main/config.json`, { signal: AbortSignal.timeout(30_000) }).then(
    (response) => response.ok,
    () => false,
  );

/** The best trained weights that can be had, as `{name, language, folder, pack, prompt?}`, or undefined. */
export async function realWeights(names = Object.keys(SOURCES)) {
  for (const name of names) {
    if (await isServed(name)) return SOURCES[name]();
    console.log(`${name} is not available.`);
  }
  return undefined;
}

/** opus-mt's exact size and layout, through the real exporter. Its generated weights copy the source. */
export function generatedWeights(name, sentences) {
  const folder = cached(name, (target) => {
    console.log('Generating and exporting a model of opus-mt’s layout…');
    const text = join(CACHE, `${name}.txt`);
    writeFileSync(text, sentences.join('\n'));
    runExporter('--random', text, target);
  });
  return packFolders(name, 'es', folder);
}
