import { describe } from 'vitest';
import { testPairs } from '../pairs.js';

describe('English into French', () => {
  testPairs(
    'en',
    'fr',
    `
    She does not cough. => Elle ne tousse pas.
    She coughs. => Elle ne tousse pas. ! negation_changed
    He has neither fever nor chills. => Il n'a ni fièvre ni frissons.
    Fever, no cough. => Toux, pas de fièvre. ! negation_changed
    The child no longer vomits. => L'enfant ne vomit plus.
    The child vomits. => L'enfant ne vomit plus. ! negation_changed
    He only takes aspirin. => Il ne prend que de l'aspirine.
    A fracture cannot be excluded. => Une fracture n'est pas exclue.
    Possible pneumonia. => Pneumonie. ! uncertainty_changed
    Call if there is bleeding. => Appelez en cas de saignement.
    Call if there is bleeding. => Appelez, il y a un saignement. ! hypothetical_changed
    History of stroke. => Antécédent d'AVC.
    History of stroke. => AVC. ! historical_changed
    His mother has asthma. => Sa mère est asthmatique.
    His mother has asthma. => Il est asthmatique. ! experiencer_changed
    A woman with gout. => Un homme atteint de goutte. ! sex_changed
    Swelling of the left leg. => Œdème du membre inférieur gauche.
    Pain in the left knee. => Douleur du genou droit. ! laterality_changed
    Mild anemia. => Anémie sévère. ! severity_changed
    Distal radius fracture. => Fracture proximale du radius. ! position_changed
    Ninety-two days. => Quatre-vingt-douze jours.
    Eighty-two days. => Quatre-vingt-douze jours. ! number_changed
    Give 2.5 mg. => Donner 2,5 mg.
    Give 5 mg. => Donner 5 millilitres. ! unit_changed
    For three days. => Pendant trois semaines. ! duration_changed
    One tablet every other day. => Un comprimé un jour sur deux.
    Aspirin twice daily. => Aspirine trois fois par jour. ! frequency_changed
    Morphine by mouth. => Morphine par voie intraveineuse. ! route_changed
    Fever for more than 3 days. => Fièvre de plus de 3 jours.
    Fever for more than 3 days. => Fièvre de moins de 3 jours. ! comparator_changed
    Low potassium. => Hypokaliémie.
    Low potassium. => Hyperkaliémie. ! direction_changed
    Stop warfarin. => Poursuivre la warfarine. ! action_changed
    Take it before meals. => À prendre après les repas. ! order_changed
    `,
  );
});

describe('French reworded', () => {
  testPairs(
    'fr',
    'fr',
    `
    Le patient n'a pas de fièvre. => Le patient est apyrétique.
    Aucune lésion n'est visible. => Il n'y a pas de lésion.
    Elle a des céphalées intenses. => Elle a de violents maux de tête.
    Elle a des céphalées. => Il a des céphalées. ! sex_changed
    Morphine toutes les 4 heures. => Morphine pendant 4 heures. ! frequency_changed
    Opération il y a trois ans. => Opération dans trois ans. ! order_changed
    Ce médicament peut donner des nausées. => Ce médicament donne des nausées. ! uncertainty_changed
    Œdème du membre inférieur. => Œdème du membre supérieur. ! position_changed
    Metformine 500 mg et gliclazide 30 mg. => Metformine 30 mg et gliclazide 500 mg. ! value_moved
    Prendre de l'amoxicilline. => Prendre de l'ampicilline. ! content_changed
    `,
  );
});
