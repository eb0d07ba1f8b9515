import {
  readOptions,
  setOption,
  type GameSet,
  type GivenOptions,
  type GridSize,
  type SetValue,
} from 'parlour/core';
import { sizeFor } from '../rules/sizes.js';
import { textWidth, wordWidth } from './text-width.js';

const PAIRS = 6;

/** In ems: the widest word, and the most text, that are easy to read in three columns on a phone. */
const WIDEST_WORD = 7;
const MOST_TEXT = 24;

const isLong = ({ text, picture, sound }: SetValue): boolean =>
  !picture && !sound && (wordWidth(text) > WIDEST_WORD || textWidth(text) > MOST_TEXT);

/** The sides that the page leaves open. They go by the set alone, so that a whole class has the same. */
export function sizeForSet(given: GivenOptions): Partial<GridSize> | undefined {
  if (given.rows && given.cols) return;
  if (given.rows || given.cols) return sizeFor(PAIRS, given as Partial<GridSize>);
  const { items } = readOptions<{ set: GameSet }>({ set: setOption }, given).set;
  const cols = items.some(({ fields }) => Object.values(fields).flat().some(isLong)) ? 2 : 3;
  return { rows: (PAIRS * 2) / cols, cols };
}
