// npm run bench:model -- [DATA_FOLDER] [--only PART,…] [--scale N]
// Measures what `npm run build` wrote. The samples suit two cores; --scale enlarges them.
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { generatedWeights, realWeights } from '../../tests/model/weights.js';
import { installPeer, startContenders } from './contenders.js';
import { dataIn, sample } from './data.js';
import { measurePage } from './page.js';
import { measureChrF, measurePlaceholders } from './quality.js';
import { measureSpeed } from './speed.js';
import { measureYield } from './yield.js';

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' }, scale: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const scale = Number(values.scale);
const data = dataIn(positionals[0] ?? '../shared');
const real = await realWeights();
const layout = generatedWeights('generated-opus-mt', [
  ...data.negex.map(({ text }) => text),
  ...data.tico('es').flatMap(({ source, candidate }) => [source, candidate]),
]);
const contenders = await startContenders();
const bench = { translate: contenders.translate, data, peerVersion: installPeer() };

const PARTS = {
  'layout-speed': () => measureSpeed(bench, layout, 192 * scale),
  'layout-page': () => measurePage(layout, sample(data.rows('ncbi-disease'), 12 * scale)),
  ...(real && {
    speed: () => measureSpeed(bench, real, 48 * scale),
    chrf: () => measureChrF(bench, real, 60 * scale),
    placeholders: () => measurePlaceholders(bench, real, 200 * scale),
    ...Object.fromEntries(
      ['negex', 'ncbi-disease', 'chia', 'meddocan'].map((corpus) => [
        corpus,
        () => measureYield(bench, real, corpus, scale),
      ]),
    ),
    page: () => measurePage(real, sample(data.negex, 40 * scale)),
  }),
};

console.log(`${availableParallelism()} cores, ${cpus()[0].model}`);
try {
  for (const name of values.only?.split(',') ?? Object.keys(PARTS)) {
    if (!PARTS[name]) throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}.`);
    await PARTS[name]();
  }
} finally {
  contenders.close();
}
