import type { GameConfig } from 'parlour/vite';

export default {
  tag: 'cards-game',
  title: 'Oh Well',
  description: 'Say how many tricks you will take, and then take just that many.',
  version: '1.0.0',
} satisfies GameConfig;
