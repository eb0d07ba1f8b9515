export type { Change } from './session.js';
