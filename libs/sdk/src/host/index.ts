export {
  hostContext,
  type Host,
  type HostNews,
  type NewMoves,
  type Outcome,
  type PlayerContext,
  type Round,
} from './context.js';
export type { HostedGame, LocalMatch } from './hosted-game.js';
