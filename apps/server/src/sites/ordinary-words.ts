/** Entries of the lists of rude words that are also names, or everyday words of some language. */
export const ORDINARY_WORDS = new Set(
  [
    // Spanish
    'asno concha heroína infierno maciza maldito marica martillo pis pinche trio verga',
    // French
    'baiser bander bite bitte bordel bourré bourrée chatte con conne folle gerbe gerber gueule',
    'meuf pédale péter pipi ramoner tanche zizi',
    // German
    'bonze fratze kimme lümmel mufti möpse popel poppen rosette schiesser vögeln',
    // Portuguese
    'amador aranha ariano burro cerveja comer cona consolo corno cu inferno lolita mama pau pinto',
    'saco torneira veado xana',
    // Turkish
    'am ami amlar göte sik sike siki sikin sikler',
    // Hindi
    'aand chinki chod chude chut gasti gucchi hawas kamine kutta loda lund maal pataka patakha',
    'randi saala suar tatte tatti',
    // Arabic
    'بز بيضان جماع فرج لبوة مبادل',
    // Russian
    'бугор голый манда мент хапать хрен фига',
    // Japanese
    'sm xx いたずら エスコート カント グロ しばり スリット ディック デブ なめ ハードコア ファンタジー',
    'フィスト フック ラティーナ ラバー ローター ロリータ 嫌い 支配 女の子 女王様 女子高生 人種 噴出',
    // Chinese
    '九游 刚度 成人 激情 祖宗 私服 精子 老二 花柳 靠背',
  ].flatMap((words) => words.split(' ')),
);

/** Names in which the English check finds a rude word, as `searchWords` gives them. */
export const ORDINARY_NAMES = new Set(
  [
    'analia analu annalena anusha anushka cumali cumhur dikshit dikshita fagner harshit harshita',
    'fukuda fukuhara fukui fukumi fukumoto fukunaga fukuoka fukushima fukuyama fukuzawa',
    'negron pissarro',
  ].flatMap((names) => names.split(' ')),
);
