import { ensure, LIMITS } from 'parlour/core';

/** What one of a site's own cards shows: a text, a picture, or a picture over its caption. Any may have a sound. */
export interface Front {
  text?: string;
  /** The picture's address. */
  src?: string;
  /** What the picture shows or the sound is: read aloud, and written on the card if that fails. */
  alt?: string;
  /** The address of a sound, which plays when the card is turned. */
  sound?: string;
  /** In a set, the language of its words, where that is not the set's. */
  lang?: string;
}

/** An address that starts so is a name for the element's `asset()`. */
export const GAME_FILE = 'asset:';

/** Two cards that belong together, or one that is paired with itself. */
export type OwnPair = [Front] | [Front, Front];

const MOST_OWN_PAIRS = 1000;

/** A record holds its cards, and must have room left for its moves. */
const MOST_CHARACTERS = 4_000_000;

function readFront(given: unknown, pair: number): Front {
  const {
    text = '',
    src = '',
    alt = '',
    sound = '',
  } = typeof given === 'string' ? { text: given } : { ...(given as Front) };
  const tidy = (words: unknown): string => {
    ensure(typeof words === 'string', `pair ${pair} has a text that is not a string.`);
    const tidied = words.trim().replace(/\s+/g, ' ').normalize();
    ensure(
      tidied.length <= LIMITS.text,
      `pair ${pair} has a text of over ${LIMITS.text} characters.`,
    );
    return tidied;
  };
  const front: Front = { text: tidy(text), src, alt: (src || sound) && tidy(alt), sound };
  ensure(
    typeof src === 'string' && typeof sound === 'string' && (src || sound || front.text),
    `pair ${pair} has a card with no text and no picture.`,
  );
  return Object.fromEntries(Object.entries(front).filter(([, value]) => value));
}

/** Reads a list, or its JSON. Each entry is a card or a list of two; a card may be just its text. */
export function readOwnPairs(given: unknown): OwnPair[] {
  const list: unknown = typeof given === 'string' ? JSON.parse(given.trim()) : given;
  ensure(Array.isArray(list), 'it must be a list of pairs.');
  ensure(
    list.length >= 2 && list.length <= MOST_OWN_PAIRS,
    `a game takes 2 to ${MOST_OWN_PAIRS} pairs, not ${list.length}.`,
  );
  const pairs = Array.from(list, (entry: unknown, at) => {
    const fronts = [entry].flat();
    ensure(
      [1, 2].includes(fronts.length),
      `pair ${at + 1} must be one card or two, not ${fronts.length}.`,
    );
    return fronts.map((front) => readFront(front, at + 1)) as OwnPair;
  });
  ensure(JSON.stringify(pairs).length <= MOST_CHARACTERS, 'they are over 4 MB in all.');
  return pairs;
}

const lookAlike = (one: Front, other: Front): boolean =>
  one.src === other.src && one.text === other.text && one.sound === other.sound;

/**
 * Each pair's letter. Nobody can tell two cards that look the same apart, so their pairs share a
 * letter, and any two of those cards match: otherwise the last two might not.
 */
function shareLetters(pairs: OwnPair[], letters: string[], sided: boolean): string[] {
  let shared = letters;
  pairs.forEach((pair, at) =>
    pairs.forEach((other, otherAt) => {
      const hasTwin = (front: Front, side: number): boolean =>
        (sided ? [other[side]] : other).some((twin) => lookAlike(front, twin));
      if (!pair.some(hasTwin)) return;
      shared = shared.map((letter) => (letter === shared[otherAt] ? shared[at] : letter));
    }),
  );
  return shared;
}

/** Both cards of every pair, each with the letter by which it matches. `sided` cards show which of the two they are. */
export function ownCards(
  pairs: OwnPair[],
  letters: string[],
  sided = false,
): [letter: string, front: Front][] {
  const cards = shareLetters(pairs, letters, sided).flatMap((letter, at) => {
    const [first, second = first] = pairs[at];
    return [first, second].map((front): [string, Front] => [letter, front]);
  });
  return cards.map(([letter, front]) => {
    // Heard, or with its picture missing, a card must still differ from those it does not match.
    const name = nameOf(front);
    const unclear = !name || cards.some(([key, other]) => key !== letter && nameOf(other) === name);
    const alt = `${front.alt ?? ''} ${letter}`.trim();
    return [
      letter,
      Object.freeze((front.src || front.sound) && unclear ? { ...front, alt } : { ...front }),
    ];
  });
}

/** What a card is called aloud. */
export function nameOf({ alt, text }: Front): string {
  return alt && text && alt !== text ? `${alt}: ${text}` : (alt ?? text ?? '');
}

/** The pictures and sounds alone, in an order that says nothing of which belong together. */
export const mediaApart = (pairs: OwnPair[]): Front[] =>
  (['src', 'sound'] as const).flatMap((kind) =>
    pairs
      .flat()
      .flatMap((front) => front[kind] ?? [])
      .sort()
      .map((address) => ({ [kind]: address })),
  );
