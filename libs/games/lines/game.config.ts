import type { GameConfig } from 'parlour/vite';
import { words } from './src/view/words.js';

export default {
  tag: 'lines-game',
  title: 'Lines',
  description: 'Move pieces into lines of five before the board fills up.',
  version: '1.0.0',
  author: 'The Parlour contributors',
  license: 'MIT',
  help: words.instructions,
  cover: 'cover.svg',
} satisfies GameConfig;
