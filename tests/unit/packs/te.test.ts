import { testPairs } from '../pairs.js';

testPairs(
  'en',
  'te',
  `
  Fever, but no cough. => జ్వరం ఉంది, కానీ దగ్గు లేదు.
  Fever, but no cough. => దగ్గు ఉంది, కానీ జ్వరం లేదు. ! negation_changed
  The fever has not come down. => జ్వరం తగ్గలేదు.
  Do not stop warfarin. => వార్ఫరిన్ ఆపవద్దు.
  Do not use aspirin. => ఆస్పిరిన్ వాడకండి.
  Use aspirin. => ఆస్పిరిన్ వాడకండి. ! negation_changed
  Press the wound. => గాయాన్ని నొక్కండి.
  Press the wound. => గాయాన్ని నొక్కకండి. ! negation_changed
  Pneumonia cannot be ruled out. => న్యుమోనియాను తోసిపుచ్చలేము.
  It may be pneumonia. => ఇది న్యుమోనియా. ! uncertainty_changed
  Call if the pain increases. => నొప్పి పెరిగితే ఫోన్ చేయండి.
  Take paracetamol as needed. => పారాసిటమాల్ తీసుకోండి. ! hypothetical_changed
  History of asthma. => ఆస్తమా ఉంది. ! historical_changed
  Her mother has diabetes. => ఆమె తల్లికి మధుమేహం ఉంది.
  Her sister has diabetes. => ఆమె సోదరుడికి మధుమేహం ఉంది. ! experiencer_changed
  She has fever. => అతనికి జ్వరం ఉంది. ! sex_changed
  Mild swelling of the left knee. => ఎడమ మోకాలిలో తేలికపాటి వాపు.
  Swelling of the left knee. => కుడి మోకాలిలో వాపు. ! laterality_changed
  Mild swelling. => తీవ్రమైన వాపు. ! severity_changed
  A nodule in the upper lobe. => దిగువ లోబ్‌లో కణుపు. ! position_changed
  Cough for 25 days. => ఇరవై ఐదు రోజులుగా దగ్గు.
  A stroke two years ago. => రెండేళ్ల క్రితం స్ట్రోక్.
  Take two tablets. => మూడు మాత్రలు తీసుకోండి. ! number_changed
  Reduce it to 20 mg. => దాన్ని 20 mgకి తగ్గించండి.
  Give 50 mcg. => 50 మిల్లీగ్రాములు ఇవ్వండి. ! unit_changed
  Cough for three weeks. => మూడు నెలలుగా దగ్గు. ! duration_changed
  Take it twice daily. => దీన్ని రోజుకు రెండుసార్లు తీసుకోండి.
  He always has headaches. => అతనికి కొన్నిసార్లు తలనొప్పి ఉంటుంది. ! frequency_changed
  Give morphine intravenously. => మార్ఫిన్ నోటి ద్వారా ఇవ్వండి. ! route_changed
  Glucose is more than 200. => షుగర్ 200 కంటే తక్కువ ఉంది. ! comparator_changed
  Creatinine has increased. => క్రియాటినిన్ తగ్గింది. ! direction_changed
  Stop aspirin. => ఆస్పిరిన్ ప్రారంభించండి. ! action_changed
  Take it before meals. => దీన్ని భోజనం తర్వాత తీసుకోండి. ! order_changed
  Allergic to penicillin. => ఆస్పిరిన్‌కు అలెర్జీ ఉంది. ! content_changed
  `,
);

testPairs(
  'te',
  'te',
  `
  పేషెంట్‌కు జ్వరం ఉంది. => రోగి జ్వరంతో బాధపడుతున్నారు.
  మాత్రలు తీసుకోకండి. => టాబ్లెట్లు వేసుకోవద్దు.
  ECGలో మార్పులు లేవు. => ఈసీజీలో మార్పులు కనిపించలేదు.
  ఆస్పిరిన్ తీసుకుంటే వికారం వస్తుంది. => ఆస్పిరిన్ తీసుకుంటారు, వికారం వస్తుంది. ! hypothetical_changed
  అతను మద్యం తాగడు. => అతను మద్యం తాగుతాడు. ! negation_changed
  వాపు పెరగవచ్చు. => వాపు పెరిగింది. ! uncertainty_changed
  మోతాదు 5 mg నుండి 10 mgకి పెంచారు. => మోతాదు 10 mg నుండి 5 mgకి పెంచారు. ! value_moved
  `,
);
