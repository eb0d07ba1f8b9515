import type { GameConfig } from 'parlour/vite';

export default {
  tag: 'four-in-a-row-game',
  title: 'Four in a Row',
  description: 'Drop your discs, and line up four before the other player does.',
  version: '1.0.0',
} satisfies GameConfig;
