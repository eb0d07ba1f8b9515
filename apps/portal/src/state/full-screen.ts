import type { ReactiveControllerHost } from 'lit';

/**
 * Full screen for any game, also one in a sandbox or with no button of its own. It is the whole
 * document that fills the screen, so that notices and dialogs still show. Where the browser has no
 * full screen, the game fills the window.
 */
export class FullScreen {
  on = false;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || this.leave());
    addEventListener('hashchange', this.leave);
  }

  readonly enter = (): void => {
    document.documentElement.requestFullscreen?.().catch(() => {});
    this.#set(true);
  };

  readonly leave = (): void => {
    if (document.fullscreenElement) void document.exitFullscreen();
    this.#set(false);
  };

  #set(on: boolean): void {
    this.on = on;
    this.#host.requestUpdate();
  }
}
