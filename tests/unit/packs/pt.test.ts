import { describe } from 'vitest';
import { testPairs } from '../pairs.js';

describe('into Portuguese', () => {
  testPairs(
    'en',
    'pt',
    `
    She denies chest pain. => Nega dor torácica.
    She denies chest pain. => Refere dor torácica. ! negation_changed
    He has no pain. => Não tem nenhuma dor.
    Pain in the knee. => Dor no joelho.
    Fever, no cough. => Tosse, sem febre. ! negation_changed
    Pneumonia cannot be ruled out. => Não se pode excluir pneumonia.
    Possible asthma. => Asma. ! uncertainty_changed
    Call if you have a fever. => Ligue se tiver febre.
    Call if you have a fever. => Ligue, tem febre. ! hypothetical_changed
    A nodule was seen. => Observou-se um nódulo.
    Previous stroke. => AVC. ! historical_changed
    Her grandmother has asthma. => O avô tem asma. ! experiencer_changed
    A woman with asthma. => Um homem com asma. ! sex_changed
    Left knee pain. => Dor no joelho direito. ! laterality_changed
    Mild swelling. => Inchaço grave. ! severity_changed
    Upper lobe nodule. => Nódulo no lobo inferior. ! position_changed
    Thirty-five days. => Trinta e cinco dias.
    Take two tablets. => Tome três comprimidos. ! number_changed
    Give 5 mg. => Administre 5 microgramas. ! unit_changed
    `,
  );
});

describe('from Portuguese', () => {
  testPairs(
    'pt',
    'en',
    `
    Tosse há três dias. => Cough for three days.
    Tosse há três dias. => Cough for three weeks. ! duration_changed
    Tome de 8 em 8 horas. => Take it every eight hours.
    Tome duas vezes ao dia. => Take it twice a week. ! frequency_changed
    Morfina por via oral. => Morphine intravenously. ! route_changed
    Febre acima de 38 °C. => Fever below 38 °C. ! comparator_changed
    A insulina foi aumentada. => The insulin was reduced. ! direction_changed
    Suspenda a varfarina. => Start the warfarin. ! action_changed
    Jejum antes da cirurgia. => Fasting after surgery. ! order_changed
    Toma metformina. => She takes metoprolol. ! content_changed
    Recebeu alta afebril. => He was discharged without fever.
    `,
  );
});

describe('within Portuguese', () => {
  testPairs(
    'pt',
    'pt',
    `
    Não se observam adenopatias. => Sem linfonodomegalias.
    Enfarte do miocárdio prévio. => Antecedentes de infarto do miocárdio.
    Apresenta cefaleia e dispneia. => Tem dor de cabeça e falta de ar.
    Dipirona VO 6/6h. => Dipirona por via oral a cada seis horas.
    Não tome mais de 3 g. => Tome no máximo 3 g.
    Pode precisar de cirurgia. => Precisa de cirurgia. ! uncertainty_changed
    Está agendada uma biópsia. => Foi feita uma biópsia. ! hypothetical_changed
    Tome meio comprimido. => Tome dois comprimidos. ! number_changed
    Sódio de 130 e potássio de 5. => Sódio de 5 e potássio de 130. ! value_moved
    Fratura do punho. => Fratura do tornozelo. ! content_changed
    `,
  );
});
