import type { Trouble } from './store.js';

const MESSAGES: Record<Trouble, string> = {
  full: 'This device’s storage is full, so that was not kept. Nothing that was stored before is lost.',
  outdated: 'Parlour was updated in another tab. Reload this one to go on keeping scores.',
  unavailable:
    'This browser’s storage cannot be used, so scores, settings and unfinished games are not being kept.',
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

/** An error, or a trouble, in words for a player. */
export function explain(error: unknown): string {
  const trouble = typeof error === 'string' ? (error as Trouble) : troubleOf(error);
  return trouble ? MESSAGES[trouble] : (error as Error).message;
}
