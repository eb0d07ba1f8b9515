import type { ContentField } from 'parlour/core';
import type { GameConfig } from 'parlour/vite';
import { FACES, englishName } from './src/view/faces.js';
import { words } from './src/view/words.js';

const side = (label: string): ContentField => ({
  label,
  takes: ['text', 'picture', 'sound'],
  unique: true,
  longestWord: 20,
});

export default {
  tag: 'memory-game',
  title: 'Memory',
  description: 'Turn two cards and find the pairs: alone, with friends or against the computer.',
  version: '1.0.0',
  author: 'The Parlour contributors',
  license: 'MIT',
  help: words.instructions,
  cover: 'cover.svg',
  content: {
    fields: { front: side('Front'), back: side('Back') },
    least: 2,
    options: ['faceUp'],
    files: ['NOTICE.txt', 'Apache-2.0.txt'],
  },
  emoji: Object.fromEntries(
    Object.values(FACES).flatMap((names) => names.map((name) => [`${name}.svg`, name])),
  ),
  pictureNames: Object.fromEntries(
    Object.values(FACES).flatMap((icons) => icons.map((icon) => [icon, englishName(icon)])),
  ),
  files: {
    'NOTICE.txt': '../../../licenses/Noto-Emoji.txt',
    'Apache-2.0.txt': '../../../licenses/Apache-2.0.txt',
  },
} satisfies GameConfig;
