import { describe, expect, test } from 'vitest';
import { packFor } from '../../../src/lib/core/languages/registry.js';
import { testPairs } from '../pairs.js';

describe('English says one thing in two ways', () => {
  testPairs(
    'en',
    'en',
    `
    He has tinnitus. => He has ringing in the ears.
    He has pancreatitis. => He has inflammation of the pancreas.
    Inflammation of the appendix. => The appendix is inflamed.
    Hysterectomy in 2011. => The uterus was removed in 2011.
    She had a splenectomy. => She had her spleen taken out.
    He has hepatomegaly. => He has an enlarged liver.
    He has tachycardia. => He has an elevated heart rate.
    She has insomnia. => She has trouble sleeping.
    Two miscarriages. => Two spontaneous abortions.
    Frequent nosebleeds. => Frequent epistaxis.
    Retrosternal pain. => Pain behind the breastbone.
    History of ESRD. => History of end-stage renal disease.
    CBC and TSH are normal. => Complete blood count and thyroid-stimulating hormone are normal.
    She takes Eliquis. => She takes apixaban.
    Give meperidine. => Give pethidine.
    A wasp stung him. => He had a wasp sting.
    The child is in no distress. => The child is not distressed.
    The dose was halved. => The dose was cut in half.
    Taper the steroid. => Gradually reduce the steroid.
    The cyst has grown. => The cyst has increased in size.
    The sample was redrawn. => The sample was drawn again.
    Stay out of the sun. => Avoid the sun.
    Eat first to avoid nausea. => Eat first to prevent nausea.
    The cause is unknown. => The cause is not known.
    Ultrasound ruled out torsion. => Torsion was ruled out by ultrasound.
    The pain waxes and wanes. => The pain comes and goes.
    Ulcer on the posterior wall. => Ulcer on the posterior side of the wall.
    Twenty-one days. => 21 days.
    `,
  );
});

describe('English keeps its facts', () => {
  testPairs(
    'en',
    'en',
    `
    She will undergo a biopsy. => She underwent a biopsy. ! hypothetical_changed
    Ordered an MRI. => Performed an MRI. ! content_changed
    The vaccine was offered. => The vaccine was given. ! content_changed
    Consider dialysis. => Dialysis. ! uncertainty_changed
    Review in 3 weeks. => Review for 3 weeks. ! content_changed
    Resolving pneumonia. => Resolved pneumonia. ! historical_changed
    The ulcer has healed. => The ulcer is healing. ! content_changed
    All nodes are positive. => Some nodes are positive. ! content_changed
    Complete obstruction. => Obstruction. ! content_changed
    Use it only at night. => Use it at night. ! comparator_changed
    The mass is over 4 cm. => The mass is 4 cm. ! comparator_changed
    No significant stenosis. => No stenosis. ! severity_changed
    Spray each nostril. => Spray one nostril. ! number_changed
    He has hearing loss. => He has hearing. ! content_changed
    Blood in the stool. => Stool. ! content_changed
    Chest pressure. => Chest. ! content_changed
    An open fracture. => A fracture. ! content_changed
    Symptomatic bradycardia. => Bradycardia. ! content_changed
    Systemic infection. => Infection. ! content_changed
    Latent tuberculosis. => Late tuberculosis. ! content_changed
    Trouble swallowing. => Swallowing. ! content_changed
    A rash on the back. => A rash. ! position_changed
    A tumor of the kidney. => A cancer of the kidney. ! content_changed
    A lesion of the liver. => An injury of the liver. ! content_changed
    Renal failure. => Renal impairment. ! content_changed
    Under local anesthesia. => Under general anesthesia. ! content_changed
    You may shower. => You may take a bath. ! content_changed
    Her grandson has asthma. => Her granddaughter has asthma. ! sex_changed
    Dizzy on standing up. => Dizzy on lying down. ! content_changed
    The overdose was accidental. => The overdose was intentional. ! content_changed
    Wear it except when sleeping. => Wear it when sleeping. ! content_changed
    He has pancreatitis. => He has inflammation of the liver. ! content_changed
    He has appendicitis. => He has inflammation. ! content_changed
    CT with contrast. => CT. ! content_changed
    `,
  );
});

test('drugs are known by name or by stem, and words that only look like them are not', () => {
  const isDrug = (word) => packFor('en').isDrug(word);
  expect(
    'sucralfate keppra tolvaptan suvorexant vericiguat'.split(' ').filter(isDrug),
  ).toHaveLength(5);
  expect('aspartate meconium intercept reservoir routine'.split(' ').filter(isDrug)).toEqual([]);
});
