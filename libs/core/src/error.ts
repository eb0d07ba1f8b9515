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

/** A value as a message shows it: quoted, and short however long the input was. */
export function quote(value: unknown): string {
  const written = (item: unknown): string =>
    typeof item === 'object' && item ? '{…}' : String(item);
  const text = [value].flat().slice(0, 40).map(written).join(' ');
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
