// The language of an element that one of our scripts draws in a site's page.
import type { ReactiveElement } from 'lit';
import { PageLanguage, type GameElement } from 'parlour/sdk';
import offered from 'virtual:parlour-languages';

/** A script that is loaded as a module cannot know its own address. */
const script = (document.currentScript as HTMLScriptElement | null)?.src;

/** Follows the nearest `lang`. The files lie beside this script, or else on the server. */
export const scriptLanguage = (element: ReactiveElement, server: () => string): PageLanguage =>
  new PageLanguage(element, {
    offered,
    locate: (tag) =>
      new URL(
        `parlour/languages/${tag}.js`,
        script || new URL(server().replace(/\/*$/, '/embed/'), document.baseURI),
      ).href,
  });

/** Gives an element that stands beside a game the game's own `lang`, and draws it again when the game has new words. */
export function speakWith(game: Element & Partial<GameElement>, element: ReactiveElement): void {
  let spoken = game.language;

  function copyLang(): void {
    const marked = game.closest('[lang]');
    if (!marked || marked.contains(element)) element.removeAttribute('lang');
    else element.lang = marked.getAttribute('lang')!;
  }

  const watcher = {
    hostUpdated(): void {
      if (spoken === game.language) return;
      spoken = game.language;
      copyLang();
      element.requestUpdate();
    },
  };
  element.addController({
    hostConnected: () => (copyLang(), game.addController?.(watcher)),
    hostDisconnected: () => game.removeController?.(watcher),
  });
}
