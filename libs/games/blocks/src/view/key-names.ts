const ARROWS: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓' };

type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** Names key positions as the player's own keyboard has them printed, where the browser tells. */
export class KeyNames {
  #layout?: Map<string, string>;

  constructor(learnt: () => void) {
    (navigator as WithLayout).keyboard?.getLayoutMap().then(
      (layout) => {
        this.#layout = layout;
        learnt();
      },
      // A frame may not ask. The names of an English keyboard stand.
      () => {},
    );
  }

  of(code: string): string {
    return (
      this.#layout?.get(code)?.toUpperCase() ??
      ARROWS[code.replace('Arrow', '')] ??
      code.replace(/^(Key|Digit)/, '')
    );
  }
}
