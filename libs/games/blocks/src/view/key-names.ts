import type { ReactiveControllerHost } from 'lit';
import { ViewState } from 'parlour/sdk';

const ARROWS: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓' };

type Layout = Map<string, string>;
type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<Layout> } };

/** Names key positions as the player's own keyboard has them printed, where the browser tells. */
export class KeyNames {
  readonly #layout: ViewState<Layout | undefined>;
  readonly #spaceBar: () => string;

  /** The space bar has nothing printed on it, so `spaceBar` gives its name. */
  constructor(host: ReactiveControllerHost, spaceBar: () => string) {
    this.#spaceBar = spaceBar;
    this.#layout = new ViewState<Layout | undefined>(host, undefined);
    (navigator as WithLayout).keyboard?.getLayoutMap().then(
      (layout) => (this.#layout.value = layout),
      // A frame may not ask. The names of an English keyboard stand.
      () => {},
    );
  }

  of(code: string): string {
    if (code === 'Space') return this.#spaceBar();
    return (
      this.#layout.value?.get(code)?.toUpperCase() ??
      ARROWS[code.replace('Arrow', '')] ??
      code.replace(/^(Key|Digit)/, '')
    );
  }
}
