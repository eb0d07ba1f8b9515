import { inEnglish, type Phrase } from './phrase.js';

/** Input from outside that cannot be used. `code` is for programs; the message names the cause. */
export class ParlourError extends Error {
  override name = 'ParlourError';

  /** What to tell a person, in their language. The message is always in English. */
  declare readonly phrase?: Phrase;

  constructor(
    readonly code: string,
    message: string | Phrase,
    phrase = typeof message === 'object' ? message : undefined,
  ) {
    super(typeof message === 'object' ? inEnglish(message) : message);
    if (phrase) this.phrase = phrase;
  }
}

/** What an error says, for `t` or as a value in another phrase. */
export const phraseOf = ({ message, phrase }: { message: string; phrase?: Phrase }): Phrase =>
  phrase ?? { text: message };

/** Refuses input unless a condition holds. Without a code, it is a bad option. */
export function ensure(
  holds: unknown,
  message: string | Phrase,
  code = 'bad-option',
): asserts holds {
  if (!holds) throw new ParlourError(code, message);
}

/** Whatever was thrown, with a code and a message. Anything but a refusal is a bug in a game. */
export function asParlourError(thrown: unknown): ParlourError {
  if (thrown instanceof ParlourError) return thrown;
  // A refusal from a worker or another script is not an instance of this script's class.
  const { name, code, message, phrase } = Object(thrown) as Partial<ParlourError>;
  return new ParlourError(
    (name === 'ParlourError' && code) || 'game-failed',
    String(message || thrown),
    name === 'ParlourError' ? phrase : undefined,
  );
}

/** A value as a message shows it: quoted, and short however long the input was. */
export function quote(value: unknown): string {
  const written = (item: unknown): string =>
    typeof item === 'object' && item ? '{…}' : String(item);
  const text = [value].flat().slice(0, 40).map(written).join(' ');
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
