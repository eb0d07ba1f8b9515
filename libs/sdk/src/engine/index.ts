export { serveEngine, type Snapshot } from './engine.js';
export { Link } from './link.js';
export type { Program } from './threads.js';
