import { COLUMNS } from '../rules/field.js';
import { COUNT, FULL_ROW, MOST_ROWS, type Stack } from './stack.js';

/** The height of the field on which the weights were learnt. */
export const LEARNT_HEIGHT = 10;

/** The first weights are each multiplied by an amount. */
export const AMOUNTS = 8;

let weightCount = AMOUNTS;
const table = (cases: number): number => (weightCount += cases) - cases;

// The other weights are tables, and count once for each time that their case is seen.
const TOP = table(LEARNT_HEIGHT + 1);
/** A column's height: at a wall, next to that, or further in. */
const HEIGHT = table(3 * (LEARNT_HEIGHT + 1));
/** The steps to both of a column's neighbours, each from −3 to 3: next to a wall, or further in. */
const NEIGHBOURS = table(2 * 7 * 7);
/** The step between two columns: at a wall, from −4 to 4; further in, its size up to 8. */
const STEP = table(2 * 9);
/** Which of the steps from −2 to 2 there are, and so which pieces have a place to stand. */
const STEPS_ON_OFFER = table(32);
const ROWS_WITH_HOLES = table(6);
/** The cells in a row: one without holes, or one with. */
const ROW_FILL = table(2 * COLUMNS);
/** The rows, up to 8, that cover a row's holes: for the highest such row, or a lower one. */
const BURIAL = table(2 * 8);

export const WEIGHT_COUNT = weightCount;

const LEFT_WALL = 1;
const RIGHT_WALL = 1 << COLUMNS;

const clamp = (value: number, least: number, most: number): number =>
  value < least ? least : value > most ? most : value;

/** What there is to see in a stack. One is read again and again, so a search allocates nothing. */
export class Features {
  readonly amounts = new Float64Array(AMOUNTS);
  /** The first `caseCount` are indexes of weights. */
  readonly cases = new Int32Array(2 * MOST_ROWS + 3 * COLUMNS);
  caseCount = 0;

  /** Heights are counted from `base`, which lets a tall stack be seen as a low one. */
  read(stack: Stack, base: number): this {
    this.caseCount = 0;
    this.#readRows(stack);
    this.#readSkyline(stack, base);
    // Scaled to about the size of a case, so that all weights learn at one rate.
    this.amounts[5] = (stack.landing - base) / 2;
    this.amounts[6] = stack.eroded / 2;
    this.amounts[7] = 1;
    return this;
  }

  /** The logarithm of the chance that the game is soon lost. Lower is better. */
  risk(weights: Float64Array): number {
    const { amounts, cases, caseCount } = this;
    let risk = 0;
    for (let at = 0; at < AMOUNTS; at++) risk += weights[at] * amounts[at];
    for (let at = 0; at < caseCount; at++) risk += weights[cases[at]];
    return risk;
  }

  #see(index: number): void {
    this.cases[this.caseCount++] = index;
  }

  #readRows({ rows, top }: Stack): void {
    let rowTransitions = 0;
    let columnTransitions = 0;
    let holeCount = 0;
    let rowsWithHoles = 0;
    let wells = 0;
    let covered = 0;
    let above = 0;
    for (let level = top - 1; level >= 0; level--) {
      const row = rows[level];
      const leftOf = (row << 1) | LEFT_WALL;
      const walled = row | RIGHT_WALL;
      const holes = covered & ~row;
      rowTransitions += COUNT[leftOf ^ walled] - 2;
      columnTransitions += COUNT[row ^ above];
      this.#see(ROW_FILL + COUNT[row] + (holes ? COLUMNS : 0));
      if (holes) {
        let lids = 0;
        for (let over = level + 1; over < top; over++) if (rows[over] & holes) lids++;
        this.#see(BURIAL + Math.min(lids, 8) - 1 + (rowsWithHoles++ ? 8 : 0));
        holeCount += COUNT[holes];
      }
      // A well is an empty cell between two filled ones, with all the empty cells below it.
      let shafts = leftOf & (walled >> 1);
      for (let depth = level; depth >= 0 && (shafts &= ~rows[depth]); depth--)
        wells += COUNT[shafts];
      covered |= row;
      above = row;
    }
    let cellsOverHoles = 0;
    for (let level = 0, gaps = 0; holeCount && level < top; level++) {
      cellsOverHoles += COUNT[rows[level] & gaps];
      gaps |= ~rows[level];
    }
    this.#see(ROWS_WITH_HOLES + Math.min(rowsWithHoles, 5));
    this.amounts[0] = rowTransitions / 4;
    this.amounts[1] = (columnTransitions + COUNT[above ^ FULL_ROW] - COLUMNS) / 4;
    this.amounts[2] = holeCount / 2;
    this.amounts[3] = wells / 4;
    this.amounts[4] = cellsOverHoles / 4;
  }

  /** The left and the right of the field share their weights, as mirror images. */
  #readSkyline({ heights, top }: Stack, base: number): void {
    const last = COLUMNS - 1;
    let onOffer = 0;
    for (let column = 0; column <= last; column++) {
      const height = heights[column];
      const fromWall = Math.min(column, last - column, 2);
      this.#see(HEIGHT + fromWall * (LEARNT_HEIGHT + 1) + clamp(height - base, 0, LEARNT_HEIGHT));
      if (!column) continue;

      const step = height - heights[column - 1];
      if (step >= -2 && step <= 2) onOffer |= 1 << (step + 2);
      if (column === 1) this.#see(STEP + 4 + clamp(step, -4, 4));
      else if (column === last) this.#see(STEP + 4 - clamp(step, -4, 4));
      else this.#see(STEP + 9 + Math.min(Math.abs(step), 8));
      if (column === last) continue;

      const left = 3 + clamp(-step, -3, 3);
      const right = 3 + clamp(heights[column + 1] - height, -3, 3);
      if (column === 1) this.#see(NEIGHBOURS + left * 7 + right);
      else if (column === last - 1) this.#see(NEIGHBOURS + right * 7 + left);
      else this.#see(NEIGHBOURS + 49 + Math.min(left, right) * 7 + Math.max(left, right));
    }
    this.#see(STEPS_ON_OFFER + onOffer);
    this.#see(TOP + clamp(top - base, 0, LEARNT_HEIGHT));
  }
}
