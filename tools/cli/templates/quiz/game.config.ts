import type { GameConfig } from 'parlour/vite';

export default {
  tag: 'quiz-game',
  title: 'Quiz',
  description: 'Pick the right answer to each question.',
  version: '1.0.0',
  // With this, the studio offers the game for any set whose columns suit these fields.
  content: {
    fields: {
      question: { label: 'Question', takes: ['text', 'picture', 'sound'], unique: true },
      answer: { label: 'Answer', takes: ['text', 'picture'] },
      wrong: { label: 'Wrong answers', takes: ['text', 'picture'], least: 0, most: 3 },
    },
    least: 2,
    options: ['choices'],
  },
} satisfies GameConfig;
