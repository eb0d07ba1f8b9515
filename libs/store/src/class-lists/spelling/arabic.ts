import { spellBy, tableOf } from './table-of.js';

const plain = (text: string): string =>
  text
    .replace(/[\u064b-\u065f\u0670ـ]/g, '')
    .replace(/[أإآ]/g, 'ا')
    .replace(/ی/g, 'ي');

/** Short vowels are not written, so the commonest names are spelt whole. */
const NAMES = tableOf(
  plain(`محمدmuhammad أحمدahmad محمودmahmud مصطفىmustafa عمرomar عمروamr عثمانuthman حسنhasan
  حسينhusayn خالدkhalid يوسفyusuf إبراهيمibrahim إسماعيلismail عبدabd اللهullah الرحمنulrahman
  سعيدsaid سعدsaad صالحsalih سلمانsalman سليمانsulayman حمزةhamza طارقtariq كريمkarim ياسينyasin
  آدمadam أمينamin أنسanas بلالbilal زيدzayd فهدfahd فيصلfaysal ناصرnasir وليدwalid يحيىyahya
  منصورmansur سلطانsultan جمالjamal سميرsamir رشيدrashid عزيزaziz مالكmalik بنbin بنتbint
  فاطمةfatima عائشةaisha مريمmaryam خديجةkhadija زينبzaynab ليلىlayla هدىhuda سلمىsalma منىmuna
  أملamal هندhind رناrana ياسمينyasmin إيمانiman أسماءasma ملكmalak جنىjana زهراءzahra
  أميرةamira هبةhiba ندىnada آيةaya حنانhanan`),
);

const LETTERS = tableOf(`اa بb تt ثth جj حh خkh دd ذdh رr زz سs شsh صs ضd طt ظz عa غgh فf قq كk لl
  مm نn هh ةa وu يi ىa ء ئi ؤu پp چch ژzh ڤv کk گg`);

function spellWord(word: string): string {
  const known = NAMES.get(word);
  if (known) return known;
  const [, prefix, rest] = /^(عبد|ال)(.{3,})/.exec(word) ?? [];
  if (prefix) return (NAMES.get(prefix) ?? 'al') + spellWord(rest);
  // و and ي are consonants at the start of a word, and beside a long a.
  const marked = word.replace(/^[وي]|[وي](?=[اة])|(?<=ا)[وي]/g, (letter) =>
    letter === 'و' ? 'w' : 'y',
  );
  return spellBy(LETTERS, marked).replace(/a+/g, 'a');
}

export const spellArabic = (name: string): string =>
  plain(name).replace(/\p{sc=Arabic}+/gu, spellWord);
