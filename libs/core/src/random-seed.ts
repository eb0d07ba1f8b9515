/** 128 fresh bits as text. `getRandomValues` exists on plain http too, unlike `randomUUID`. */
export function randomSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(36).padStart(7, '0'),
  ).join('');
}
