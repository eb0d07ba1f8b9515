export {
  accessibilityFaults,
  eventsOf,
  mount,
  query,
  queryAll,
  realClick,
  tool,
  until,
} from './elements.js';
export { playRandomly, randomMove, type Strategy } from './random-play.js';
export { watchWorkers } from './workers.js';
