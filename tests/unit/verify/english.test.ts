import { describe } from 'vitest';
import { testPairs } from '../pairs.js';

const english = (lines) => testPairs('en', 'en', lines);

describe('negation', () =>
  english(`
    Denies palpitations. => Reports no palpitations.
    Denies palpitations. => Reports palpitations. ! negation_changed
    She isn't jaundiced. => She is jaundiced. ! negation_changed
    Nausea, no vomiting. => Vomiting, no nausea. ! negation_changed
    Nausea, no vomiting. => No vomiting, but nausea is present.
    No rash or itching. => No rash and no itching.
    No rash, no itching. => No rash, itching. ! negation_changed
    No rash, itching or swelling. => No rash. Itching and swelling. ! negation_changed
    An effusion is not seen. => No effusion is seen.
    The abdomen is nontender. => The abdomen is not tender.
    The abdomen is nontender. => The abdomen is tender. ! negation_changed
    Asymptomatic, with a murmur. => Symptomatic, without a murmur. ! negation_changed
    The mass is unresectable. => The mass is not resectable.
    He is asleep. => He is sleeping.
    No improvement in the rash. => Improvement in the rash. ! negation_changed
    Avoid driving. => Do not drive.
  `));

describe('context', () =>
  english(`
    Probable gout. => Likely gout.
    Probable gout. => Gout. ! uncertainty_changed
    Sepsis cannot be ruled out. => Sepsis is ruled out. ! uncertainty_changed
    Possible abscess and a fracture. => An abscess and a possible fracture. ! uncertainty_changed
    Call if the pain returns. => Call, the pain returns. ! hypothetical_changed
    Should a rash appear, stop the drug. => If a rash appears, stop the drug.
    Previous stroke. => Stroke. ! historical_changed
    His father has epilepsy. => His brother has epilepsy. ! experiencer_changed
    He lives with his sister, who has lupus. => He has lupus, and he lives with his sister. ! experiencer_changed
    Her ankle hurts. => His ankle hurts. ! sex_changed
    Denies pain. => He denies pain. ! sex_changed
  `));

describe('modifiers', () =>
  english(`
    Cyst in the left ovary. => Left ovarian cyst.
    Cyst in the left ovary. => Cyst in the right ovary. ! laterality_changed
    Left ear: wax. Right ear: pus. => Right ear: wax. Left ear: pus. ! laterality_changed
    Left arm pain and leg swelling. => Arm pain and left leg swelling. ! laterality_changed
    Mild anemia and severe fatigue. => Severe anemia and mild fatigue. ! severity_changed
    Anterior wall motion. => Posterior wall motion. ! position_changed
    Come back right away. => Return at once.
  `));

describe('quantities', () =>
  english(`
    Digoxin 0.25 mg. => Digoxin 0.250 mg.
    Digoxin .25 mg. => Digoxin 25 mg. ! number_changed
    Heparin 5,000 units. => Heparin five thousand units.
    Take twenty-five drops. => Take 25 drops.
    Take one and a half tablets. => Take 1.5 tablets.
    The first dose. => The second dose. ! number_changed
    Fluid balance -400 mL. => Fluid balance 400 mL. ! number_changed
    Pressure 150/90. => Pressure 90/150. ! number_changed
    Record 000731. => Record 731. ! number_changed
    Fentanyl 50 mcg. => Fentanyl 50 mg. ! unit_changed
    Weighs 20 kg, give 4 mg/kg. => Weighs 20 kg, give 4 mg. ! unit_changed
    Rest for 3 weeks. => Rest for 3 months. ! duration_changed
    Sodium 131, glucose 240. => Sodium 240, glucose 131. ! value_moved
    Sodium 131, glucose 240. => Glucose 240, sodium 131.
    Taper from 40 mg to 30 mg. => Taper from 30 mg to 40 mg. ! value_moved
    Taper from 40 mg to 30 mg. => Taper to 30 mg from 40 mg.
    Switch from heparin to warfarin. => Switch from warfarin to heparin. ! value_moved
    Raise the dose by 2 mg. => Raise the dose to 2 mg. ! value_moved
    One tablet at noon and half a tablet at night. => Half a tablet at noon and one tablet at night. ! value_moved
    Blood group is AB+. => Blood group is AB-. ! direction_changed
  `));

describe('orders', () =>
  english(`
    Naproxen 250 mg BID. => Naproxen 250 mg twice a day.
    Naproxen 250 mg q8h. => Naproxen 250 mg every eight hours.
    Naproxen 250 mg TID. => Naproxen 250 mg twice a day. ! frequency_changed
    Alendronate weekly. => Alendronate monthly. ! frequency_changed
    Give it by mouth. => Give it into a vein. ! route_changed
    No more than 4 doses. => At most 4 doses.
    At least 4 doses. => At most 4 doses. ! comparator_changed
    Saturation over 92%. => Saturation under 92%. ! comparator_changed
    Lactate is rising. => Lactate is falling. ! direction_changed
    Known hypothyroidism. => Known hyperthyroidism. ! direction_changed
    Hold the diuretic. => Continue the diuretic. ! action_changed
    Take it before food. => Take it after food. ! order_changed
    She vomited and then fainted. => She fainted and then vomited. ! order_changed
    She vomited and then fainted. => She fainted after she vomited.
  `));

describe('content', () =>
  english(`
    Start prednisone. => Start prednisolone. ! content_changed
    Started on zoletamab. => Started on zanetamab. ! content_changed
    Biopsy of the liver. => Biopsy of the spleen. ! content_changed
    Vitamin D is low. => Vitamin K is low. ! content_changed
    Known hepatitis A. => Known hepatitis. ! content_changed
    Gout and asthma. => Gout, asthma and sarcoidosis. ! content_changed
    Take digoxin and warfarin. => Take digoxin or warfarin. ! content_changed
    Denies fever and chills. => Denies fever or chills.
    Head is normal. => Boss is normal. ! content_changed
    The wound is dry. => The wound is wet. ! content_changed
    Take it with water. => Take it and take it and take it and take it with water. ! content_changed
    The infection caused the delirium. => The delirium caused the infection. ! value_moved
    [NURSE] was called by [DOCTOR]. => [DOCTOR] was called by [NURSE]. ! value_moved
    Seen on [DATE]. => Seen on [FECHA]. ! protected_item_dropped
    MİLD ASTHMA. => Mild asthma.
    ＭＩＬＤ asthma, ５ ｍｇ. => Mild asthma, 5 mg.
  `));
