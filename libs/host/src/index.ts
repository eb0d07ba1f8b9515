import './parlour-host.js';

export {
  hostContext,
  type Host,
  type HostNews,
  type NewMoves,
  type Outcome,
  type PlayerContext,
  type Round,
  type Welcome,
} from 'parlour/sdk';
export type { ParlourHost } from './parlour-host.js';
export { readManifest, type Manifest } from '#protocol';
