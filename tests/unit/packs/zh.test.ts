import { describe } from 'vitest';
import { testPairs } from '../pairs.js';

describe('from English', () =>
  testPairs(
    'en',
    'zh',
    `
    No fever, cough or chest pain. => 无发热、咳嗽或胸痛。
    Cough but no fever. => 有咳嗽，但没有发烧。
    Cough but no fever. => 有发烧，但没有咳嗽。 ! negation_changed
    Weakness and discomfort. => 无力和不适。
    An ulcer of the duodenum. => 十二指肠溃疡。
    About 5 mg. => 5 mg左右。
    Embolism cannot be ruled out. => 不能排除栓塞。
    Embolism cannot be ruled out. => 栓塞可除外。 ! negation_changed
    Possible pneumonia. => 有肺炎。 ! uncertainty_changed
    If you have a fever, rest. => 如发热，请休息。
    If you have a fever, rest. => 因发热，请休息。 ! hypothetical_changed
    A history of asthma. => 有哮喘。 ! historical_changed
    Her mother has diabetes. => 其父亲患有糖尿病。 ! experiencer_changed
    A 60-year-old man. => 60岁女性。 ! sex_changed
    Swelling of the left leg. => 左下肢肿胀。
    Swelling of the left leg. => 右下肢肿胀。 ! laterality_changed
    Mild anemia. => 重度贫血。 ! severity_changed
    Fracture of the distal radius. => 桡骨近端骨折。 ! position_changed
    Rest for 21 days. => 休息二十一天。
    Rest for 21 days. => 休息十二天。 ! number_changed
    Blood pressure 150/95 mmHg. => 血压150/95毫米汞柱。
    Give 5 mg. => 给予5微克。 ! unit_changed
    Cough for three weeks. => 咳嗽三天。 ! duration_changed
    Admitted on March 11. => 3月11日入院。
    Take it three times a day. => 一日三次服用。
    Inject once every two weeks. => 两周一次注射。
    Take it in the morning. => 睡前服用。 ! frequency_changed
    Give morphine intravenously. => 皮下给予吗啡。 ! route_changed
    Fever for more than three days. => 发热三天以上。
    Rest for at least three days. => 休息三天以上。
    Fever for more than three days. => 发热三天以下。 ! comparator_changed
    The pain has worsened. => 疼痛好转。 ! direction_changed
    Stop warfarin. => 继续服用华法林。 ! action_changed
    Take it after meals. => 饭前服用。 ! order_changed
    Raised from 5 mg to 10 mg. => 从10 mg增至5 mg。 ! value_moved
    `,
  ));

describe('within Chinese', () =>
  testPairs(
    'zh',
    'zh',
    `
    患者3天前出现发烧，没有胸痛。 => 病人三天前出现发热，无胸痛。
    腹部超声未见明显异常。 => 腹部B超没有发现明显异常。
    手术前停药。 => 手术后停药。 ! order_changed
    65岁以上患者减量。 => 65岁以下患者减量。 ! comparator_changed
    建议入院。 => 建议出院。 ! content_changed
    父亲死于肝癌。 => 父亲死于胃癌。 ! content_changed
    `,
  ));
