import { bots, type BlocksView } from 'parlour/blocks/rules';
import type { Frame, KeyInput, Page } from 'puppeteer-core';
import { eventually, find } from './site.js';

export interface BlocksPlay {
  /** By the keys, or by the touch buttons. */
  hand?: 'keyboard' | 'touch';
  /** A careless player drops every piece where it appears, which ends a game in a dozen presses. */
  careful?: boolean;
  /** Stops once this many pieces are down. */
  most?: number;
  /** The frame that the game is in. */
  scope?: Page | Frame;
}

const INPUTS: Record<string, [key: KeyInput, button: string]> = {
  left: ['ArrowLeft', 'Left'],
  right: ['ArrowRight', 'Right'],
  down: ['ArrowDown', 'Soft drop'],
  cw: ['KeyX', 'Turn right'],
  ccw: ['KeyZ', 'Turn left'],
  hold: ['KeyC', 'Hold'],
  drop: ['Space', 'Drop'],
};

type Game = Element & { ready: Promise<void>; view: BlocksView };

/** Presses Start or Resume on the Blocks of a page, and plays with real input until the result shows. */
export async function playBlocks(
  page: Page,
  { hand = 'keyboard', careful = false, most = Infinity, scope = page }: BlocksPlay = {},
): Promise<void> {
  const game = await find(scope, 'blocks-game');
  // A canvas has no names for its cells, so the field is read from the element's public view.
  const look = (): Promise<BlocksView> =>
    game.evaluate((element) => (element as Game).ready.then(() => (element as Game).view));
  const bot = bots.master('');

  for (let view = await look(); view.piece; view = await look()) {
    if (view.pieces >= most) return;
    const go = await game.$('>>> :is(.panel.start, .panel.paused) .primary');
    if (go) {
      await (hand === 'touch' ? go.tap() : go.click());
      await eventually(async () => !(await game.$('>>> :is(.panel.start, .panel.paused)')));
    }
    bot.see(view);
    const moves = careful ? bot.choose() : ['drop'];
    if (hand === 'touch') {
      for (const move of moves)
        await (await find(scope, `.pad [aria-label="${INPUTS[move][1]}"]`)).tap();
    } else {
      // Sent in one burst, and in order, so that a busy machine cannot hold a key until it repeats.
      const { keyboard } = page;
      await Promise.all(
        moves.flatMap((move) => [keyboard.down(INPUTS[move][0]), keyboard.up(INPUTS[move][0])]),
      );
    }
  }
  await find(scope, '.panel.result');
}
