import { ADMINS } from '../access.js';
import type { Routes } from '../route.js';
import * as s from '../schemas.js';

export const backups = {
  'GET /backup': {
    about: 'Gives a backup of everything.',
    access: ADMINS,
    answer: 'bytes',
    rate: 10,
  },
  'POST /portal-imports': {
    about: 'Adds what a static portal’s backup holds. The same again adds nothing.',
    access: ADMINS,
    body: 'bytes',
    answer: s.broughtOver,
    size: 200_000_000,
    rate: 120,
  },
} satisfies Routes;
