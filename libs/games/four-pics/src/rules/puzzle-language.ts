/** The languages that have built-in puzzles. */
export const PUZZLE_LANGUAGES = { en: 'English', es: 'Spanish', fr: 'French', de: 'German' };

export type PuzzleLanguage = keyof typeof PUZZLE_LANGUAGES;

/** The built-in puzzles' language that a tag such as `es-MX` belongs to, if any. */
export function puzzleLanguageOf(tag: unknown): PuzzleLanguage | undefined {
  const [base] = String(tag).trim().toLowerCase().split(/[-_]/);
  return Object.hasOwn(PUZZLE_LANGUAGES, base) ? (base as PuzzleLanguage) : undefined;
}

/** The language that was chosen, else the player's own, else English. */
export const languageToDeal = (options: {
  puzzleLanguage?: unknown;
  autoLanguage?: unknown;
}): PuzzleLanguage =>
  puzzleLanguageOf(options.puzzleLanguage) ?? puzzleLanguageOf(options.autoLanguage) ?? 'en';
