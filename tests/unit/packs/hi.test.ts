import { testPairs } from '../pairs.js';

testPairs(
  'en',
  'hi',
  `
  Fever, but no cough. => बुखार है, लेकिन खांसी नहीं है।
  Fever, but no cough. => खांसी है, लेकिन बुखार नहीं है। ! negation_changed
  The fever has not come down. => बुखार नहीं उतरा है।
  Avoid alcohol. => शराब से परहेज़ करें।
  Do not stop warfarin. => वारफेरिन बंद करें। ! negation_changed
  Pneumonia cannot be ruled out. => निमोनिया से इनकार नहीं किया जा सकता।
  It may be pneumonia. => यह निमोनिया है। ! uncertainty_changed
  Call if the pain increases. => दर्द बढ़ने पर फोन करें।
  Take paracetamol as needed. => पैरासिटामोल लें। ! hypothetical_changed
  History of asthma. => अस्थमा है। ! historical_changed
  Her mother has diabetes. => उसकी माँ को डायबिटीज़ है।
  Her mother has diabetes. => उसकी बहन को मधुमेह है। ! experiencer_changed
  A woman with fever. => बुखार से पीड़ित पुरुष। ! sex_changed
  Mild swelling of the left knee. => बायें घुटने में हल्की सूजन।
  Swelling of the left knee. => दाहिने घुटने में सूजन। ! laterality_changed
  Mild swelling. => गंभीर सूजन। ! severity_changed
  A nodule in the upper lobe. => निचले लोब में गांठ। ! position_changed
  Cough for 45 days. => पैंतालीस दिन से खांसी।
  Take 1.5 tablets. => डेढ़ गोली लें।
  Take two tablets. => तीन गोलियां लें। ! number_changed
  Platelets are 150,000. => प्लेटलेट्स १,५०,००० हैं।
  Temperature is 39 °C. => तापमान 39 डिग्री सेल्सियस है।
  Give 50 mcg. => 50 मिलीग्राम दें। ! unit_changed
  Diagnosed at age 52. => 52 वर्ष की आयु में निदान हुआ।
  Cough for three weeks. => तीन महीने से खांसी। ! duration_changed
  Take it twice daily. => इसे दिन में दो बार लें।
  He always has headaches. => उसे कभी-कभी सिरदर्द होता है। ! frequency_changed
  Give morphine intravenously. => मॉर्फिन मुंह से दें। ! route_changed
  Glucose is more than 200. => शुगर 200 से कम है। ! comparator_changed
  Creatinine has increased. => क्रिएटिनिन घट गया है। ! direction_changed
  Stop aspirin. => एस्पिरिन शुरू करें। ! action_changed
  Take it before meals. => इसे भोजन के बाद लें। ! order_changed
  Allergic to penicillin. => एस्पिरिन से एलर्जी है। ! content_changed
  `,
);

testPairs(
  'hi',
  'hi',
  `
  मरीज़ को तेज़ बुख़ार और खाँसी है। => रोगी को तेज बुखार तथा खांसी है।
  ब्लड प्रेशर नॉर्मल है। => रक्तचाप सामान्य है।
  ECG सामान्य है। => ईसीजी सामान्य है।
  दो-दो गोलियां लें। => दो गोलियाँ लीजिए।
  दो गोलियां लें। => गोलियां लें। ! number_changed
  फ्रैक्चर हो सकता है। => फ्रैक्चर है। ! uncertainty_changed
  वह बेहोश नहीं हुआ। => वह बेहोश हो गया। ! negation_changed
  उसकी बेटी को दमा है। => उसके बेटे को दमा है। ! experiencer_changed
  खुराक 5 mg से बढ़ाकर 10 mg की गई। => खुराक 10 mg से बढ़ाकर 5 mg की गई। ! value_moved
  `,
);
