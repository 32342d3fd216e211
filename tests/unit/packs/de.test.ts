import { describe } from 'vitest';
import { testPairs } from '../pairs.js';

describe('English into German', () => {
  testPairs(
    'en',
    'de',
    `
    There is no fracture. => Eine Fraktur liegt nicht vor.
    There is a fracture. => Eine Fraktur liegt nicht vor. ! negation_changed
    He has neither fever nor chills. => Er hat weder Fieber noch Schüttelfrost.
    Fever, no cough. => Husten, kein Fieber. ! negation_changed
    The patient has no pain. => Der Patient ist schmerzfrei.
    An embolism cannot be excluded. => Eine Embolie ist nicht auszuschließen.
    Suspected pneumonia. => V. a. Pneumonie.
    Possible pneumonia. => Pneumonie. ! uncertainty_changed
    Call if fever occurs. => Sollte Fieber auftreten, rufen Sie an.
    Call if there is bleeding. => Rufen Sie an, es gibt eine Blutung. ! hypothetical_changed
    History of stroke. => Z. n. Schlaganfall.
    History of stroke. => Schlaganfall. ! historical_changed
    His mother has asthma. => Er hat Asthma. ! experiencer_changed
    A woman with gout. => Ein Mann mit Gicht. ! sex_changed
    Left pleural effusion. => Linksseitiger Pleuraerguss.
    Pain in the left knee. => Knieschmerzen rechts. ! laterality_changed
    Mild anemia. => Schwere Anämie. ! severity_changed
    Lower lobe pneumonia. => Oberlappenpneumonie. ! position_changed
    Seventy-two days. => Zweiundsiebzig Tage.
    Twenty-seven days. => Zweiundsiebzig Tage. ! number_changed
    Give 1,000 mg. => 1.000 mg geben.
    Give 5 mg. => 5 Milliliter geben. ! unit_changed
    For three days. => Drei Wochen lang. ! duration_changed
    Ramipril 5 mg twice daily. => Ramipril 5 mg 1-0-1.
    Ramipril 5 mg twice daily. => Ramipril 5 mg 1-1-1. ! frequency_changed
    Morphine by mouth. => Morphin intravenös. ! route_changed
    At least 2 liters. => Höchstens 2 Liter. ! comparator_changed
    The pain increased. => Die Schmerzen nahmen zu.
    The pain increased. => Die Schmerzen nahmen ab. ! direction_changed
    Stop warfarin. => Setzen Sie Warfarin ab.
    Stop warfarin. => Setzen Sie Warfarin fort. ! action_changed
    Take it before meals. => Nach den Mahlzeiten einnehmen. ! order_changed
    `,
  );
});

describe('German reworded', () => {
  testPairs(
    'de',
    'de',
    `
    Der Patient hat kein Fieber. => Der Patient ist fieberfrei.
    Der Patient lehnt die Transfusion ab. => Die Transfusion wird vom Patienten abgelehnt.
    Sie hat eine Penicillinallergie. => Sie ist gegen Penicillin allergisch.
    Er hat Kopfschmerzen. => Sie hat Kopfschmerzen. ! sex_changed
    Bisoprolol 2,5 mg 1-0-1. => Bisoprolol 2,5 mg morgens und abends.
    Simvastatin 20 mg 0-0-1. => Simvastatin 20 mg 1-0-0. ! frequency_changed
    Morphin alle 4 Stunden. => Morphin für 4 Stunden. ! frequency_changed
    Das Mittel kann Übelkeit verursachen. => Das Mittel verursacht Übelkeit. ! uncertainty_changed
    Metformin 500 mg und Gliclazid 30 mg. => Metformin 30 mg und Gliclazid 500 mg. ! value_moved
    Keine Lebermetastasen. => Keine Lungenmetastasen. ! content_changed
    `,
  );
});
