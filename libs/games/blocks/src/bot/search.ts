import { Features, LEARNT_HEIGHT } from './features.js';
import { DROPS, type Shape } from './shapes.js';
import { Stack } from './stack.js';

/** How a search spends its time. Risks are logarithms: a risk that is 1 higher is e times as great. */
export interface Effort {
  /** How many of a piece's best drops are looked into. */
  breadth: number;
  /** A drop that seems this much riskier than the best is not looked into. */
  margin: number;
  /** For each unknown piece to look ahead by: the risk from which that is worth its time. */
  lookAheadFrom: number[];
}

/** The most pieces in one line of play. */
const MOST_PLIES = 6;
const MOST_DROPS = 34;

/** A stack that is taller than this is judged as if its lowest rows were the floor. */
const COMFORTABLE_HEIGHT = 6;

/** One piece's place in a line of play, with room for its best drops so far. */
class Ply {
  readonly after = new Stack();
  readonly drops = new Int32Array(MOST_DROPS + 1);
  readonly risks = new Float64Array(MOST_DROPS + 1);
  count = 0;

  /** Keeps the list in order, best first, and no longer than `most`. */
  consider(drop: number, risk: number, most: number): void {
    let at = this.count;
    for (; at > 0 && this.risks[at - 1] > risk; at--) {
      this.drops[at] = this.drops[at - 1];
      this.risks[at] = this.risks[at - 1];
    }
    this.drops[at] = drop;
    this.risks[at] = risk;
    if (this.count < most) this.count++;
  }
}

/**
 * Looks for the straight drop with the least risk of losing. It takes the best drop of each known
 * piece, and the mean over all seven for an unknown one. Pieces are indexes of `KINDS`.
 */
export class Search {
  readonly #weights: Float64Array;
  readonly #effort: Effort;
  readonly #features = new Features();
  readonly #plies = Array.from({ length: MOST_PLIES }, () => new Ply());
  #base = 0;
  #known: readonly number[] = [];
  #depth = 0;

  constructor(weights: Float64Array, effort: Effort) {
    this.#weights = weights;
    this.#effort = effort;
  }

  /** Sets the position that the stacks to be compared all come from. */
  startFrom({ top, ceiling }: Stack): void {
    this.#base = Math.max(0, Math.min(top - COMFORTABLE_HEIGHT, ceiling - LEARNT_HEIGHT));
  }

  /** A stack's risk at a glance. */
  judge(stack: Stack): number {
    return this.#features.read(stack, this.#base).risk(this.#weights);
  }

  /** The risk at the end of the best line of play for these pieces; infinite if they do not fit. */
  outlook(stack: Stack, pieces: readonly number[]): number {
    this.#known = pieces;
    this.#depth = Math.min(pieces.length, MOST_PLIES);
    return this.#riskFrom(stack, 0);
  }

  /** The best drop for the first of these pieces. None if it does not fit. */
  choose(stack: Stack, pieces: readonly number[]): Shape | undefined {
    const { breadth, lookAheadFrom } = this.#effort;
    this.startFrom(stack);
    const ply = this.#shortlist(stack, pieces[0], 0, breadth);
    if (!ply.count) return;
    let depth = pieces.length;
    for (let at = 0; at < lookAheadFrom.length; at++) {
      if (ply.risks[0] > lookAheadFrom[at]) depth = Math.max(depth, at + 2);
    }
    this.#known = pieces;
    this.#depth = Math.min(depth, MOST_PLIES);
    if (depth > 1 && ply.count > 1) this.#lookInto(stack, pieces[0], 0);
    return DROPS[pieces[0]][ply.drops[0]];
  }

  #shortlist(stack: Stack, piece: number, index: number, most: number): Ply {
    const ply = this.#plies[index];
    const shapes = DROPS[piece];
    ply.count = 0;
    for (let drop = 0; drop < shapes.length; drop++) {
      if (ply.after.place(stack, shapes[drop], stack.restingLevel(shapes[drop]))) {
        ply.consider(drop, this.judge(ply.after), most);
      }
    }
    while (ply.count && ply.risks[ply.count - 1] > ply.risks[0] + this.#effort.margin) ply.count--;
    return ply;
  }

  /** Judges a shortlist again by what can follow, and puts the best of it first. */
  #lookInto(stack: Stack, piece: number, index: number): void {
    const { after, drops, risks, count } = this.#plies[index];
    for (let rank = 0; rank < count; rank++) {
      const shape = DROPS[piece][drops[rank]];
      after.place(stack, shape, stack.restingLevel(shape));
      const risk = this.#riskFrom(after, index + 1);
      if (rank && risk >= risks[0]) continue;
      drops[0] = drops[rank];
      risks[0] = risk;
    }
  }

  #riskFrom(stack: Stack, index: number): number {
    if (index < this.#known.length) return this.#riskWith(stack, this.#known[index], index);
    let chance = 0;
    for (let piece = 0; piece < DROPS.length; piece++) {
      chance += Math.exp(Math.min(this.#riskWith(stack, piece, index), 0));
    }
    return Math.log(chance / DROPS.length);
  }

  #riskWith(stack: Stack, piece: number, index: number): number {
    const last = index + 1 === this.#depth;
    const ply = this.#shortlist(stack, piece, index, last ? 1 : this.#effort.breadth);
    if (!ply.count) return Infinity;
    if (!last) this.#lookInto(stack, piece, index);
    return ply.risks[0];
  }
}
