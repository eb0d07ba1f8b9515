import type { Frame, Page } from 'puppeteer-core';
import { playBlocks } from './blocks-player.js';
import { guess, playFourPics } from './four-pics-player.js';
import { playLines } from './lines-player.js';
import { playMemory } from './memory-player.js';
import { find } from './site.js';

type Play = (page: Page, scope: Page | Frame) => Promise<unknown>;

export interface Played {
  id: string;
  tag: string;
  /** Options that make it short. */
  query: string;
  /** Makes its first move. */
  begin: Play;
  /** Plays it from wherever it stands until its result shows. */
  play: Play;
  /** Finds a picture that came through `asset()`. */
  picture?: string;
}

const onGrid =
  (player: typeof playMemory, most: number): Play =>
  async (page, scope) => {
    await find(scope, '[role=gridcell]');
    await player(page, 'mouse', most, scope);
  };

/** How to play each game with real input, for the tests that hold for all of them. */
export const GAMES: Played[] = [
  {
    id: 'memory',
    tag: 'memory-game',
    query: 'rows=2&cols=3&reveal-time=200',
    begin: onGrid(playMemory, 1),
    play: onGrid(playMemory, Infinity),
    picture: '.up img',
  },
  {
    id: 'lines',
    tag: 'lines-game',
    query: 'level=custom&rows=5&cols=5&shapes=square+round+triangle&colors=red+blue+green',
    begin: onGrid(playLines, 1),
    play: onGrid(playLines, Infinity),
  },
  {
    id: 'blocks',
    tag: 'blocks-game',
    query: 'mode=marathon',
    begin: (page, scope) => playBlocks(page, { most: 1, scope }),
    play: (page, scope) => playBlocks(page, { scope }),
  },
  {
    id: 'four-pics',
    tag: 'four-pics-game',
    query: 'levels=1&player=Ada',
    async begin(page, scope) {
      await find(scope, '[aria-label=Letters] button');
      const { bank, length } = await scope.$eval('four-pics-game', (game) => game.view!);
      // The bank read backwards, which the player's own tries never repeat.
      await guess(page, 'mouse', bank.toReversed().slice(0, length).join(''), scope);
    },
    play: (page, scope) => playFourPics(page, 'mouse', [], scope),
    picture: '[part=board] img',
  },
];
