import { describe } from 'vitest';
import { testPairs } from '../pairs.js';

describe('into Spanish', () => {
  testPairs(
    'en',
    'es',
    `
    She denies chest pain. => Niega dolor torácico.
    She denies chest pain. => Refiere dolor torácico. ! negation_changed
    He has no pain. => No tiene ningún dolor.
    However, the cough persists. => Sin embargo, la tos persiste.
    Fever, no cough. => Tos, sin fiebre. ! negation_changed
    Pneumonia cannot be ruled out. => No se puede descartar una neumonía.
    Possible pneumonia. => Neumonía. ! uncertainty_changed
    Call if you have a fever. => Llame si tiene fiebre.
    Call if you have a fever. => Llame, tiene fiebre. ! hypothetical_changed
    Previous stroke. => Ictus. ! historical_changed
    Her mother has asthma. => Su hermana tiene asma. ! experiencer_changed
    A woman with asthma. => Un varón con asma. ! sex_changed
    Left knee pain. => Dolor en la rodilla derecha. ! laterality_changed
    Mild edema. => Edema grave. ! severity_changed
    Upper lobe nodule. => Nódulo en el lóbulo inferior. ! position_changed
    Thirty-five days. => Treinta y cinco días.
    Take two tablets. => Tome tres comprimidos. ! number_changed
    Give 2.5 mg. => Administre 2,5 mg.
    Give 5 mg. => Administre 5 microgramos. ! unit_changed
    `,
  );
});

describe('from Spanish', () => {
  testPairs(
    'es',
    'en',
    `
    Tos desde hace tres días. => Cough for three days.
    Tos desde hace tres días. => Cough for three weeks. ! duration_changed
    Tómelo dos veces al día. => Take it BID.
    Tómelo dos veces al día. => Take it twice a week. ! frequency_changed
    Morfina por vía oral. => Morphine intravenously. ! route_changed
    Fiebre superior a 38 °C. => Fever below 38 °C. ! comparator_changed
    Se aumentó la insulina. => The insulin was reduced. ! direction_changed
    Suspenda la warfarina. => Start the warfarin. ! action_changed
    Ayuno antes de la cirugía. => Fasting after surgery. ! order_changed
    Toma metformina. => She takes metoprolol. ! content_changed
    Fue dado de alta afebril. => He was discharged without fever.
    `,
  );
});

describe('within Spanish', () => {
  testPairs(
    'es',
    'es',
    `
    No se observan adenopatías. => Sin linfadenopatía.
    No ha fumado nunca. => Nunca ha fumado.
    Presenta cefalea y disnea. => Tiene dolor de cabeza y falta de aire.
    Abdomen indoloro. => Abdomen sin dolor.
    No puede caminar. => Es incapaz de andar.
    Puede necesitar cirugía. => Necesita cirugía. ! uncertainty_changed
    Está programada una biopsia. => Se hizo una biopsia. ! hypothetical_changed
    Cirugías previas. => Cirugías previstas. ! historical_changed
    Tome medio comprimido. => Tome dos comprimidos. ! number_changed
    Sodio de 130 y potasio de 5. => Sodio de 5 y potasio de 130. ! value_moved
    Fractura de muñeca. => Fractura de tobillo. ! content_changed
    `,
  );
});
