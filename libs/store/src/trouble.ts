import { inEnglish, phrase, phraseOf, type Phrase } from 'parlour/core';

/** Why things are not being kept. `outdated` means that a newer build has upgraded the database. */
export type Trouble = 'unavailable' | 'full' | 'outdated';

const MESSAGES: Record<Trouble, Phrase> = {
  full: phrase(
    'This device’s storage is full, so that was not kept. Nothing that was stored before is lost.',
  ),
  outdated: phrase('Parlour was updated in another tab. Reload this one to go on keeping scores.'),
  unavailable: phrase(
    'This browser’s storage cannot be used, so scores, settings and unfinished games are not being kept.',
  ),
};

const UNAVAILABLE =
  /^(MissingAPI|OpenFailed|DatabaseClosed|InvalidState|Security|Unknown|Abort)Error$/;

/** What an error says about the storage itself; nothing for any other error. */
export function troubleOf(error: unknown): Trouble | undefined {
  const { name = '', inner } = (error ?? {}) as { name?: string; inner?: unknown };
  if (name === 'QuotaExceededError') return 'full';
  if (name === 'VersionError') return 'outdated';
  // A full disk shows as an abort, with the cause inside.
  return (
    (inner ? troubleOf(inner) : undefined) ?? (UNAVAILABLE.test(name) ? 'unavailable' : undefined)
  );
}

/** An error, or a trouble, in words for a player. What a browser or a bug threw goes to the console. */
export function causeOf(error: unknown): Phrase {
  const trouble = MESSAGES[troubleOf(error) ?? (error as Trouble)];
  if (trouble) return trouble;
  if (/^(Parlour)?Error$/.test((Object(error) as Error).name)) return phraseOf(error as Error);
  console.error(error);
  return phrase('Something went wrong. Reload the page, and try again.');
}

/** The same in English, for a program. */
export const explain = (error: unknown): string => inEnglish(causeOf(error));
