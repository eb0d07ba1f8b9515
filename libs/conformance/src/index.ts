export { elementConformance, type ElementCases } from './element-conformance.js';
export { rulesConformance, type RulesCases } from './rules-conformance.js';
