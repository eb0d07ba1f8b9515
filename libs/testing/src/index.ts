export { elementConformance, type ElementCases } from './element-conformance.js';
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
export { playRandomly, type Strategy } from './random-play.js';
export { rulesConformance, type RulesCases } from './rules-conformance.js';
export { watchWorkers } from './workers.js';
