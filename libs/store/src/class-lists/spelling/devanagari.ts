import { spellBy, tableOf } from './table-of.js';

const LETTERS = tableOf(`कk खkh गg घgh ङn चch छchh जj झjh ञn टt ठth डd ढdh णn तt थth दd धdh नn पp
  फph बb भbh मm यy रr लl ळl वv शsh षsh सs हh अa आa इi ईi उu ऊu ऋri एe ऐai ओo औau ऑo
  \u093ea \u093fi \u0940i \u0941u \u0942u \u0943ri \u0945e \u0947e \u0948ai \u0949o \u094bo \u094cau
  \u0901n \u0902n \u0903h \u094d \u093c`);

/** A consonant with no vowel sign has an a, except as the last of its word. */
const BARE_CONSONANT = /[क-ह]\u093c?(?=[\u0901-\u0939])/g;

/** After a cluster, a last य, र or व keeps it: Aditya, Narendra. */
const LAST_OF_CLUSTER = /\u094d[यरव](?![\u0900-\u097f])/g;

export const spellDevanagari = (name: string): string =>
  spellBy(
    LETTERS,
    name
      .replaceAll('सिंह', 'singh')
      .replace(LAST_OF_CLUSTER, '$&a')
      .replace(BARE_CONSONANT, '$&a')
      .replaceAll('ज\u093c', 'z')
      .replaceAll('फ\u093c', 'f'),
  );
