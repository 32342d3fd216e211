// npm run test:model: the built command and page on trained weights, and on opus-mt's real export.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chrF } from '../../bench/model/chrf.js';
import { startContenders } from '../../bench/model/contenders.js';
import { runInPage } from '../../bench/model/page.js';
import { backtranslate } from '../../bench/model/yield.js';
import { generatedWeights, realWeights } from './weights.js';

const SENTENCES = [
  'The patient reports a mild headache since this morning.',
  'She has no fever, and her blood pressure is normal.',
  'The scan shows a small mass in the left lung.',
  'He was sent home after two days in the hospital.',
  'The child has had a cough for several weeks.',
  'We will see her again in the clinic next month.',
  'The wound is clean and shows no sign of infection.',
  'He takes the medicine every evening with a meal.',
];
/** Model-written. */
const REFERENCES = {
  es: [
    'El paciente refiere un leve dolor de cabeza desde esta mañana.',
    'No tiene fiebre y su presión arterial es normal.',
    'La exploración muestra una pequeña masa en el pulmón izquierdo.',
    'Fue enviado a casa después de dos días en el hospital.',
    'El niño ha tenido tos durante varias semanas.',
    'La volveremos a ver en la clínica el mes que viene.',
    'La herida está limpia y no muestra signos de infección.',
    'Toma el medicamento todas las noches con una comida.',
  ],
  fr: [
    'Le patient signale un léger mal de tête depuis ce matin.',
    "Elle n'a pas de fièvre et sa pression artérielle est normale.",
    'Le scanner montre une petite masse dans le poumon gauche.',
    "Il a été renvoyé à la maison après deux jours à l'hôpital.",
    "L'enfant a une toux depuis plusieurs semaines.",
    'Nous la reverrons à la clinique le mois prochain.',
    "La plaie est propre et ne montre aucun signe d'infection.",
    'Il prend le médicament chaque soir avec un repas.',
  ],
};
const MASKED = [
  'She takes __OMP0__ for __OMP1__.',
  'There is no __OMP3__, __OMP4__ or __OMP5__ today.',
];

async function translations(weights, libraries, texts) {
  const { translate, close } = await startContenders();
  const outputs = [];
  try {
    for (const setting of libraries)
      outputs.push((await translate(weights, setting, texts)).outputs);
  } finally {
    close();
  }
  return outputs;
}

const OURS = { library: 'ours', threads: 2 };
const STOCK = { library: 'stock', threads: 1, batch: 1 };

const real = await realWeights();
if (!real) console.log('test:model skipped: no trained weights can be had from here.');
else {
  test(`${real.name} translates at least as well as the stock pipeline`, async () => {
    const outputs = await translations(real, [OURS, STOCK], SENTENCES);
    const [ours, stock] = outputs.map((texts) => chrF(texts, REFERENCES[real.language]));
    assert.ok(ours > 45 && ours > stock - 3, `chrF is ${ours}, and ${stock} for stock`);
  });

  test(`${real.name} keeps placeholders, whatever the batch`, async () => {
    const alone = { ...OURS, threads: 1, batch: 1 };
    const [together, apart] = await translations(real, [OURS, alone], [...MASKED, ...SENTENCES]);
    assert.deepEqual(together, apart);
    const placeholdersOf = (text) => text.match(/__OMP\d__/g).sort();
    assert.deepEqual(
      together.slice(0, MASKED.length).map(placeholdersOf),
      MASKED.map(placeholdersOf),
    );
  });

  test(`${real.name} gives rows, and one fingerprint in the command and the page`, async () => {
    const rows = SENTENCES.map((text, id) => ({ id, text }));
    const { fingerprint, totals } = backtranslate(rows, real.pack, real.language);
    assert.ok(totals.rows > 0);
    assert.equal((await runInPage(real, rows, 1)).fingerprint, fingerprint);
  });

  test(
    'a generated model of opus-mt’s export gives what the stock pipeline gives',
    { skip: !real.prompt },
    async () => {
      const weights = generatedWeights('generated-opus-mt-for-tests', SENTENCES);
      const [ours, stock] = await translations(weights, [OURS, STOCK], SENTENCES);
      const agreement = chrF(ours, stock);
      assert.ok(agreement > 90, `chrF against stock is ${agreement}`);
    },
  );
}
