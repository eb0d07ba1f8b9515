import type { BotMaker } from 'parlour/core';
import type { LinesView } from '../rules/rules.js';
import { LINE_LENGTH } from '../rules/runs.js';
import { LINE } from './layout.js';
import { player } from './player.js';
import { shortlist } from './shortlist.js';

/** A span with one kind in it is worth four times as much for each piece. A mixed one is worth nothing. */
export const PLAIN_WORTH = Array.from({ length: LINE }, (_, pattern) =>
  pattern && pattern % LINE_LENGTH === 0 ? 4 ** (pattern / LINE_LENGTH) / 4096 : 0,
);

/** The baseline: it takes the move that looks best, and looks no further. */
export const greedy: BotMaker<LinesView> = player(
  ({ position }) => shortlist(position, () => PLAIN_WORTH, 1)[0],
);
