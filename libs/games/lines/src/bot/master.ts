import { shuffled, type BotMaker } from 'parlour/core';
import type { Move } from '../rules/notation.js';
import { ARRIVALS, type LinesView } from '../rules/rules.js';
import { judgeBy, type Judge, type Weights } from './judgement.js';
import { player, type Turn } from './player.js';
import type { Position } from './position.js';
import { shortlist, type Candidate } from './shortlist.js';

export interface Effort {
  /** The moves that are tried out. */
  candidates: number;
  /** The moves played after each of them, in one trial. */
  depth: number;
  /** The replies that get a close look, for each of those moves. */
  replies: number;
  /** How many trials the first look at a move counts for. */
  trust: number;
  /** The moves played in all trials together. */
  work: number;
}

export const EFFORT: Effort = { candidates: 12, depth: 2, replies: 3, trust: 3, work: 400 };

/** Past this many spans, a move costs so much that fewer are played. */
const MANY_SPANS = 400;

/** One guess at an arrival: its kinds, and the order in which it tries the cells. */
interface Arrival {
  kinds: number[];
  cells: number[];
}

/** The best few moves after a close look at some more. */
export function bestMoves(position: Position, judge: Judge, count: number): Candidate[] {
  const moves = shortlist(position, judge.glance, count);
  if (count === 1) return moves;
  for (const move of moves) {
    const after = position.copy();
    move.value = after.move(move) + judge.look(after);
  }
  return moves.sort((one, other) => other.value - one.value);
}

function arrive(position: Position, { kinds, cells }: Arrival): number {
  for (let index = 0, placed = 0; position.room && placed < ARRIVALS; index++) {
    if (!position.cells[cells[index]]) position.put(cells[index], kinds[placed++]);
  }
  return position.clearRuns();
}

/** Plays a move and goes on through one guessed future. Gives the lines earned and still to come. */
function tryOut(turn: Turn, judge: Judge, first: Move, future: Arrival[], replies: number): number {
  const position = turn.position.copy();
  let earned = position.move(first);
  let total = earned;
  for (let ply = 0, arrivals = 0; ply < future.length; ply++) {
    if (!(earned && turn.view.freeTurn)) total += arrive(position, future[arrivals++]);
    const [reply] = bestMoves(position, judge, replies);
    if (!reply) break;
    total += earned = position.move(reply);
  }
  return total + judge.look(position);
}

/**
 * Tries its best few moves against guessed arrivals, and drops the worse half after each round.
 * All meet the same guesses, so luck cancels out. The first arrival's kinds are the known next pieces.
 */
export function masterWith(weights: Weights, effort: Effort = EFFORT): BotMaker<LinesView> {
  return player((turn) => {
    const { view, position, next, random } = turn;
    const judge = judgeBy(weights);
    const cells = [...view.cells.keys()];
    const guess = (_: unknown, ply: number): Arrival => ({
      kinds: ply ? next.map(() => 1 + random(view.kinds.length)) : next,
      cells: shuffled(cells, random),
    });

    let field = bestMoves(position, judge, effort.candidates * 4).slice(0, effort.candidates);
    for (const move of field) move.value *= effort.trust;
    const work = effort.work * Math.min(1, MANY_SPANS / position.codes.length);
    const trialsPerRound = work / effort.depth / Math.ceil(Math.log2(field.length));
    while (field.length > 1) {
      for (let trials = 0; trials < trialsPerRound; trials += field.length) {
        const future = Array.from({ length: effort.depth }, guess);
        for (const move of field) move.value += tryOut(turn, judge, move, future, effort.replies);
      }
      field = field
        .sort((one, other) => other.value - one.value)
        .slice(0, Math.ceil(field.length / 2));
    }
    return field[0];
  });
}
