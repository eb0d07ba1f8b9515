import { createStore } from '#store';
import { noteTrouble } from './notices.js';

export const store = createStore({
  deriveWithoutSubtle: async (...given) =>
    (await import('./slow-hash.js')).deriveInWorker(...given),
  outdated: () => noteTrouble('outdated'),
});
