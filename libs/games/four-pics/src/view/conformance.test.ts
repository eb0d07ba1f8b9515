import { elementConformance } from '#conformance';
import { createMatch } from 'parlour/core';
import '../index.js';
import { solveAll } from '../rules/fixtures/games.js';
import { rules } from '../rules/index.js';

elementConformance({
  tag: 'four-pics-game',
  rules,
  finished: () => solveAll(createMatch(rules, { seed: 'abc' })).record(),
  attribute: { name: 'levels', good: '3', bad: '51' },
});
