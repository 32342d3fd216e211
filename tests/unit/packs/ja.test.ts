import { describe } from 'vitest';
import { testPairs } from '../pairs.js';

describe('from English', () =>
  testPairs(
    'en',
    'ja',
    `
    No fever or cough. => 発熱や咳は認めない。
    Cough but no fever. => 咳があり、発熱はありません。
    Cough but no fever. => 発熱はありますが、咳はありません。 ! negation_changed
    The rash has improved. => 発疹は改善していません。 ! negation_changed
    The swelling is better. => 腫れは良くない。 ! negation_changed
    You must take the tablets. => 錠剤を服用しなければなりません。
    An ulcer of the duodenum. => 十二指腸の潰瘍。
    Embolism cannot be ruled out. => 塞栓は否定できない。
    It may be pneumonia. => 肺炎かもしれない。
    Possible pneumonia. => 肺炎である。 ! uncertainty_changed
    Call if the pain worsens. => 痛みが悪化したら電話してください。
    Call if the pain worsens. => 痛みが悪化したので電話してください。 ! hypothetical_changed
    A history of asthma. => 喘息がある。 ! historical_changed
    Her mother has diabetes. => 父親に糖尿病がある。 ! experiencer_changed
    A 60-year-old man. => 60歳の女性。 ! sex_changed
    Swelling of the left leg. => 左下肢の腫脹。
    Swelling of the left leg. => 右下肢の腫脹。 ! laterality_changed
    Mild anemia. => 重度の貧血。 ! severity_changed
    Fracture of the distal radius. => 橈骨近位の骨折。 ! position_changed
    Take a tablet at night. => 夜に1錠飲む。
    Take two tablets. => 三錠飲む。 ! number_changed
    Give 5 mg. => 5グラムを投与する。 ! unit_changed
    Cough for three weeks. => 咳が3日間ある。 ! duration_changed
    Take it three times a day. => 1日3回服用する。
    Take it in the morning. => 就寝前に服用する。 ! frequency_changed
    Give morphine intravenously. => モルヒネを皮下投与する。 ! route_changed
    Drink at least 2 liters. => 2リットル以上飲む。
    Fever for more than three days. => 発熱が3日未満ある。 ! comparator_changed
    The pain has worsened. => 痛みは改善した。 ! direction_changed
    Stop warfarin. => ワルファリンを継続する。 ! action_changed
    Take it after meals. => 食前に服用する。 ! order_changed
    Raised from 5 mg to 10 mg. => 10 mgから5 mgに増量した。 ! value_moved
    `,
  ));

describe('within Japanese', () =>
  testPairs(
    'ja',
    'ja',
    `
    父は肝癌で死亡した。 => 父親は肝臓がんで亡くなった。
    薬を飲まずに寝た。 => 薬を服用しないで眠った。
    薬を飲まずに寝た。 => 薬を服用して眠った。 ! negation_changed
    妊婦に投与しないこと。 => 妊婦に投与してはならない。
    妊婦に投与しないこと。 => 妊婦に投与しなければならない。 ! negation_changed
    65歳以上では減量する。 => 65歳以下では減量する。 ! comparator_changed
    検査の前に投与する。 => 検査の後に投与する。 ! order_changed
    昨日退院した。 => 昨日入院した。 ! content_changed
    `,
  ));
