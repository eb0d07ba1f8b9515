/** Input from outside that cannot be used. `code` is for programs; the message names the cause. */
export class ParlourError extends Error {
  override name = 'ParlourError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Refuses input unless a condition holds. Without a code, it is a bad option. */
export function ensure(holds: unknown, message: string, code = 'bad-option'): asserts holds {
  if (!holds) throw new ParlourError(code, message);
}

/** Whatever was thrown, with a code and a message. Anything but a refusal is a bug in a game. */
export function asParlourError(thrown: unknown): ParlourError {
  if (thrown instanceof ParlourError) return thrown;
  // A refusal from a worker or another script is not an instance of this script's class.
  const { name, code, message } = Object(thrown) as Partial<ParlourError>;
  return new ParlourError(
    (name === 'ParlourError' && code) || 'game-failed',
    String(message || thrown),
  );
}

/** A value as a message shows it: quoted, and short however long the input was. */
export function quote(value: unknown): string {
  const written = (item: unknown): string =>
    typeof item === 'object' && item ? '{…}' : String(item);
  const text = [value].flat().slice(0, 40).map(written).join(' ');
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
