import { scriptUrl } from './script-url.js';

/**
 * Runs one of a game's script files and gives its exports: `importScript(await game.asset(name))`.
 * A classic script needs no CORS header, unlike `import()` and `fetch`. It hands its exports over
 * in an event on its own tag, so it makes no global.
 */
export function importScript<Exports>(url: string): Promise<Exports> {
  const script = document.createElement('script');
  return new Promise<Exports>((resolve, reject) => {
    script.addEventListener('exports', (event) => resolve((event as CustomEvent<Exports>).detail));
    script.onload = script.onerror = () => reject(new Error(`${url.slice(0, 200)} did not load.`));
    script.src = scriptUrl(url);
    document.head.append(script);
  }).finally(() => script.remove());
}
