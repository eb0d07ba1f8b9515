export { AutoPause } from './auto-pause.js';
export type { Change } from './session.js';
