/** Gives the focus to a game's open panel, or else to its board. */
export function focusGame(game: HTMLElement): void {
  const place = (game.shadowRoot ?? game).querySelector<HTMLElement>(
    '[role=dialog], :not([inert] *)[tabindex="0"]',
  );
  (place ?? game).focus({ preventScroll: true });
}

/** For a match that has just been put in a game, whose board is not drawn yet. */
export function focusOnceReady(game: HTMLElement & { ready?: Promise<unknown> }): void {
  void game.ready?.then(() => focusGame(game));
}
