export type { Bot, BotMaker, Bots } from './bot.js';
export type { Content, ContentField, ValueKind } from './content.js';
export { calendarDate, dailySeed, dateOfSeed } from './dates.js';
export { decodeText, type Decoded } from './decode-text.js';
export { asParlourError, ensure, ParlourError, phraseOf } from './error.js';
export { fillIn, type TextValues } from './fill-in.js';
export { setOption, type GameSet, type SetItem, type SetValue } from './game-set.js';
export { cellName, readCellName, type GridSize } from './grid.js';
export { jsonFault } from './json-fault.js';
export { Language, nearestLanguage, type Translate } from './language.js';
export { labelled, labelOf, onLeaderboard } from './leaderboard.js';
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
export {
  inEnglish,
  listed,
  phrase,
  type Phrase,
  type PhraseValue,
  type PhraseValues,
} from './phrase.js';
export { randomSeed } from './random-seed.js';
export { createRandom, shuffled, type Draw, type Random } from './random.js';
export { readCapped } from './read-capped.js';
export {
  readMoves,
  readRecord,
  timedMove,
  type GameRecord,
  type Mark,
  type TimedMove,
} from './record.js';
export { isRefusal, refusalsFrom, type Refusal } from './refusal.js';
export { replay, replayMove } from './replay.js';
export {
  waitingSeats,
  winnerOf,
  type Env,
  type Glance,
  type ItemReport,
  type Opponent,
  type Result,
  type Rules,
  type Seat,
  type SetReport,
  type Status,
} from './rules.js';
export { peopleOf } from './seats.js';
export { itemName } from './set-report.js';
export { createMatch, type MatchSetup } from './setup.js';
export { TaskQueue } from './task-queue.js';
export { textId } from './text-id.js';
export { treeSearch, type TreeSearchOptions } from './tree-search.js';
export { unitText } from './unit-text.js';
export { dealsAlike, verifyRecord, type Verdict } from './verify.js';
export { viewsSoFar } from './views-so-far.js';
