import type { GameConfig } from 'parlour/vite';
import { words } from './src/view/words.js';

export default {
  tag: 'blocks-game',
  title: 'Blocks',
  description: 'Fit the falling pieces into full rows: for points, against the clock, or for ever.',
  version: '1.0.0',
  author: 'The Parlour contributors',
  license: 'MIT',
  help: words.instructions,
  cover: 'cover.svg',
} satisfies GameConfig;
