import { scriptUrl } from './script-url.js';

const PATIENCE = 60_000;

/** A page that admits the game's script by a nonce admits its other scripts by the same. */
const nonce = globalThis.document?.currentScript?.nonce;

/**
 * Runs one of a game's script files and gives its exports: `importScript(await game.asset(name))`.
 * A classic script needs no CORS header, unlike `import()` and `fetch`. It hands its exports over
 * in an event on its own tag, so it makes no global.
 */
export function importScript<Exports>(url: string): Promise<Exports> {
  const script = document.createElement('script');
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Exports>((resolve, reject) => {
    script.addEventListener('exports', (event) => resolve((event as CustomEvent<Exports>).detail));
    const fail = (): void => reject(new Error(`${url.slice(0, 200)} did not load.`));
    script.onload = script.onerror = fail;
    timer = setTimeout(fail, PATIENCE);
    script.nonce = nonce ?? '';
    script.src = scriptUrl(url);
    document.head.append(script);
  }).finally(() => {
    clearTimeout(timer);
    script.remove();
  });
}
