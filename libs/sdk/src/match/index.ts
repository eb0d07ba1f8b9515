export { serveEngine } from './engine.js';
export type { Change, MatchClient, MatchListener, MatchUpdate, Snapshot } from './match-client.js';
