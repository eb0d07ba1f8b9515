// Runs in the sandbox before the game's script. It tells the page what is played and what fails.
import { TaskQueue } from 'parlour/core';
import type { GameElement } from 'parlour/sdk';
import { FrameClock } from '../faults/frame-clock.js';
import { watchFaults } from '../faults/watch-faults.js';
import type { FrameNews, Order } from './messages.js';

/** An undo and a deadline fire no event, so the agent looks for changes. */
const LOOK_EVERY_MS = 100;
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export function serve(tag: string): void {
  const tell = (news: FrameNews): void => parent.parent.postMessage({ parlourDev: news }, '*');
  const clock = new FrameClock();
  const tasks = new TaskQueue();
  let latest: Order | undefined;
  let done = 0;
  let seen: unknown;
  let touched = false;

  const withGame = (task: (game: GameElement) => Promise<void>): void =>
    void tasks.add(async () => {
      const game = document.querySelector<GameElement>(tag);
      // A game that fails says so itself.
      if (game?.gameState) await task(game).catch(() => {});
    });

  async function hold(game: GameElement, held: boolean): Promise<void> {
    // Pausing calls off a bot's turn, which would keep the pace that it began with.
    await game.pause();
    clock.hold(held);
    if (held) game.computerPace = () => LONGEST_TIMEOUT_MS;
    else Reflect.deleteProperty(game, 'computerPace');
  }

  async function obey(game: GameElement, order: Order): Promise<void> {
    // Dragging the scrubber sends more orders than can be drawn.
    if (order !== latest) return;
    try {
      await hold(game, order.held);
      await game.load(order.record);
      if (order.held) await game.resume();
    } finally {
      [seen, done, touched] = [game.gameState.live, order.number, false];
    }
  }

  async function look(game: GameElement): Promise<void> {
    const { live } = game.gameState;
    if (!live || live === seen || (clock.held && !touched)) return;
    seen = live;
    const played = await game.record();
    if (clock.held) {
      const { seed, moves } = latest!.record;
      if (played.seed === seed && played.moves.length === moves.length) return;
      const { phase } = game;
      await hold(game, false);
      if (phase === 'playing') await game.resume();
    }
    tell({ played, after: done });
  }

  watchFaults(tag, (fault) => tell({ fault }));
  for (const type of ['pointerdown', 'keydown', 'click'])
    addEventListener(type, () => (touched = true), true);
  addEventListener('message', ({ data, source }) => {
    if (source !== parent.parent || !data?.order) return;
    const order = (latest = data.order as Order);
    withGame((game) => obey(game, order));
  });
  setInterval(() => withGame(look), LOOK_EVERY_MS);
}
