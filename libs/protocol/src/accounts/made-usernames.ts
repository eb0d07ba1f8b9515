import { searchWords } from './fields.js';

const LONGEST = 24;

/** Letters that do not become A–Z by losing an accent: Latin, Cyrillic and Greek. */
const SPELLINGS = new Map(
  `ßss æae œoe øo łl đd ðd þth ıi ħh əe
  аa бb вv гg ґg дd еe єye жzh зz иi іi јj кk лl мm нn оo пp рr сs тt уu фf хkh цts чch шsh щshch ъ ыy ь эe юyu яya
  αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs ςs τt υy φf χch ψps ωo`
    .split(/\s+/)
    .map((entry) => [entry[0], entry.slice(1)]),
);

const spelt = (word: string): string =>
  [...word]
    .map((letter) => SPELLINGS.get(letter) ?? letter)
    .join('')
    .replace(/[^a-z]/g, '');

/** Of a long name, the first word and the last. */
function lettersOf(text: string): string {
  const words = searchWords(text).map(spelt);
  const tooLong = words.length > 2 && words.join('').length > LONGEST;
  return (tooLong ? words[0] + words.at(-1) : words.join('')).slice(0, LONGEST);
}

/** Counts in letters, since a username has no digits: nothing, b, c, … z, ba, bb. */
const endingOf = (count: number): string =>
  count ? endingOf(Math.floor(count / 26)) + String.fromCharCode(97 + (count % 26)) : '';

/** Makes usernames that differ from each other and from those that are taken. */
export class UsernameMaker {
  readonly #taken: Set<string>;
  /** How far each stem has been counted, so that a long list of one name stays quick. */
  readonly #counts = new Map<string, number>();

  constructor(taken: string[]) {
    this.#taken = new Set(taken.map((username) => username.toLowerCase()));
  }

  /** From the first of these texts that can be spelt in A–Z. */
  make(...texts: string[]): string {
    const stem = texts.map(lettersOf).find(({ length }) => length > 1) ?? 'player';
    let count = this.#counts.get(stem) ?? 0;
    while (this.#taken.has(stem + endingOf(count))) count++;
    this.#counts.set(stem, count);
    this.#taken.add(stem + endingOf(count));
    return stem + endingOf(count);
  }
}
