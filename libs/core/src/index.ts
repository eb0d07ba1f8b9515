export type { Bot, BotMaker, Bots } from './bot.js';
export { ParlourError } from './error.js';
export { cellName, readCellName, type GridSize } from './grid.js';
export { LIMITS } from './limits.js';
export type { Match, PlayAnswer } from './match.js';
export {
  attributeName,
  coerceOption,
  readOptions,
  settingMove,
  type GivenOptions,
  type Option,
  type OptionSpec,
  type OptionSpecs,
} from './options.js';
export { createRandom, randomSeed, shuffled, type Draw, type Random } from './random.js';
export { readRecord, type GameRecord, type Mark, type TimedMove } from './record.js';
export { fillIn, isRefusal, refusalsFrom, type Refusal, type TextValues } from './refusal.js';
export { replay, replayMove } from './replay.js';
export {
  winnerOf,
  type Env,
  type Opponent,
  type Result,
  type Rules,
  type Status,
} from './rules.js';
export { calendarDate, createMatch, type MatchSetup } from './setup.js';
export { treeSearch, type TreeSearchOptions } from './tree-search.js';
