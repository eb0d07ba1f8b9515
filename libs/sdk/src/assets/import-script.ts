import { ParlourError, phrase } from 'parlour/core';
import { withTimeout } from '../worker/timeout.js';
import { scriptUrl } from './script-url.js';

const LOAD_TIMEOUT_MS = 60_000;

/** A page that admits the game's script by a nonce admits its other scripts by the same. */
const nonce = globalThis.document?.currentScript?.nonce;

/**
 * Runs one of a game's script files and gives its exports: `importScript(await game.asset(name))`.
 * A classic script needs no CORS header, unlike `import()` and `fetch`. It hands its exports over
 * in an event on its own tag, so it makes no global.
 */
export function importScript<Exports>(url: string): Promise<Exports> {
  const script = document.createElement('script');
  const failure = phrase('{file} did not load.', { file: url.slice(0, 200) });
  const loading = new Promise<Exports>((resolve, reject) => {
    script.addEventListener('exports', (event) => resolve((event as CustomEvent<Exports>).detail));
    script.onload = script.onerror = () => reject(new ParlourError('not-loaded', failure));
    script.nonce = nonce ?? '';
    script.src = scriptUrl(url);
    document.head.append(script);
  });
  return withTimeout(loading, LOAD_TIMEOUT_MS, failure).finally(() => script.remove());
}
