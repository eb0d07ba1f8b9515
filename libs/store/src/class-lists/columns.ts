import type { Line } from '#sheets';
import { phrase } from 'parlour/core';
import { HEADERS, WHOSE } from './headers.js';
import { roleIn } from './role-words.js';
import { keysOf, withoutRemarks, wordFinder, wordKey } from './word-key.js';

/** What a column can be taken for. */
export const MEANINGS = {
  username: phrase('Username'),
  name: phrase('Full name'),
  first: phrase('First name'),
  surname: phrase('Surname'),
  secondSurname: phrase('Second surname'),
  reading: phrase('Name as it is read@@furigana or pinyin'),
  schoolId: phrase('School’s id@@the number that a school gives a pupil'),
  email: phrase('E-mail'),
  password: phrase('Password'),
  role: phrase('Role'),
  phone: phrase('Phone'),
  address: phrase('Address@@postal'),
  city: phrase('City'),
  country: phrase('Country'),
};

export type Meaning = keyof typeof MEANINGS;

/** A meaning, or a header whose meaning depends on the others. */
type Sense = keyof typeof HEADERS;

/** A list needs one of these to tell who a row is. */
export const IDENTIFYING: Meaning[] = ['username', 'name', 'first', 'surname', 'email'];

const NAMING: Sense[] = [...IDENTIFYING, 'anyName', 'firstOrWhole', 'mingzi', 'apelido'];

const HEADER_WITHIN = 30;

const find = wordFinder(HEADERS);
const OWNER = new RegExp(
  `^(${keysOf(WHOSE.before).join('|')})|(${keysOf(WHOSE.after).join('|')})$`,
);

function senseOfKey(key: string): Sense | undefined {
  return find(key) ?? find(key.replace(OWNER, ''));
}

function senseOf(header: string): Sense | undefined {
  const key = wordKey(withoutRemarks(header));
  // The brackets of 氏名（カナ） are no remark. A header may be in two scripts: नाम / Name.
  const [latin, other] = [/[^a-z]/g, /[a-z]/g].map((rest) => key.replace(rest, ''));
  return (
    (senseOfKey(wordKey(header)) === 'reading' ? 'reading' : undefined) ??
    senseOfKey(key) ??
    (senseOfKey(latin) && senseOfKey(other))
  );
}

/** What each header is taken for. */
export function meaningsOf(headers: string[]): (Meaning | undefined)[] {
  const senses = headers.map(senseOf);
  const has = (sense: Sense): boolean => senses.includes(sense);
  const japanese = has('mingzi') && has('firstOrWhole');
  const hasFirst = has('first');
  const hasSurname = has('surname') || has('apelido') || japanese;
  // Beside one half of a name, a bare "Name" is the other half. It never outweighs a full name.
  const whole = has('name') ? 'first' : 'name';
  const firstOrWhole = hasSurname ? 'first' : whole;
  const inCompany: Partial<Record<Sense, Meaning>> = {
    anyName: hasFirst ? (hasSurname ? 'name' : 'surname') : firstOrWhole,
    // Beside a French "Prénom" and "Nom", "Nombre" is a count.
    firstOrWhole: hasFirst && (hasSurname || has('anyName')) ? undefined : firstOrWhole,
    mingzi: japanese ? 'surname' : firstOrWhole,
    apelido: has('surname') ? undefined : 'surname',
  };
  return senses.map((sense, place) => {
    // "Nom" beside both halves is a surname in use, and no whole name.
    if (hasFirst && hasSurname && wordKey(headers[place]) === 'nom') return 'surname';
    return sense && (sense in MEANINGS ? (sense as Meaning) : inCompany[sense]);
  });
}

/** The row near the top with the most known headers, if there is one. */
export function findHeader(lines: Line[]): { line: Line; known: number } | undefined {
  let best: { line: Line; known: number } | undefined;
  for (const line of lines.slice(0, HEADER_WITHIN)) {
    const senses = new Set(line.cells.map(senseOf).filter(Boolean));
    // In a list with no header, the role "Student" would pass for one.
    const isPerson = senses.size === 1 && line.cells.slice(1).some(roleIn);
    const identifies = NAMING.some((sense) => senses.has(sense));
    if (identifies && !isPerson && senses.size > (best?.known ?? 0))
      best = { line, known: senses.size };
  }
  return best;
}
