import type { GameConfig } from 'parlour/vite';
import { pictureFiles } from './src/puzzles/picture-files.js';
import { words } from './src/view/words.js';

const LICENSES = '../../../licenses';

export default {
  tag: 'four-pics-game',
  title: 'Four Pics',
  description: 'Four pictures share one word. Spell it from the tiles, and print your scoresheet.',
  version: '1.0.0',
  author: 'The Parlour contributors',
  license: 'MIT',
  help: words.instructions,
  cover: 'cover.svg',
  contentFile: 'src/puzzles/all-languages.ts',
  content: {
    fields: {
      answer: { label: 'Answer', takes: ['text'], spelled: 20 },
      pictures: { label: 'Pictures', takes: ['picture'], most: 4 },
      hint: { label: 'Hint', takes: ['text'], least: 0 },
    },
    options: ['accents'],
    files: ['pdf.js', 'print.js', 'NOTICE.txt', 'Apache-2.0.txt', 'DejaVu.txt', 'jsPDF.txt'],
  },
  emoji: pictureFiles,
  scripts: {
    // A script for each language, so that a player loads only their own.
    'content.js': 'src/puzzles/built-in.ts',
    'content-es.js': 'src/puzzles/es/pack.precomputed.ts',
    'content-fr.js': 'src/puzzles/fr/pack.precomputed.ts',
    'content-de.js': 'src/puzzles/de/pack.precomputed.ts',
    'fetch-pack.js': 'src/view/fetch-pack.ts',
    'pdf.js': 'src/scoresheet/pdf.ts',
    'print.js': 'src/scoresheet/print.ts',
  },
  // With these, jsPDF would turn HTML and SVG into PDF.
  leaveOut: ['html2canvas', 'dompurify', 'canvg'],
  files: {
    'NOTICE.txt': `${LICENSES}/Noto-Emoji.txt`,
    'Apache-2.0.txt': `${LICENSES}/Apache-2.0.txt`,
    'DejaVu.txt': `${LICENSES}/DejaVu.txt`,
    'jsPDF.txt': `${LICENSES}/jsPDF.txt`,
  },
} satisfies GameConfig;
