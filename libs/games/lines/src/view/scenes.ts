import type { Note } from 'parlour/sdk';
import { cellsAfter, type LinesView } from '../rules/rules.js';
import { ARRIVE, CLEAR, footstep } from './sounds.js';

/** One beat of a move, as the board shows it. */
export interface Scene extends Pick<LinesView, 'cells' | 'next' | 'score'> {
  /** The cells whose pieces are in motion, and the class that moves them. */
  actors: number[];
  motion: string;
  sound: Note[];
  ms: number;
}

/** In milliseconds. A long way is hopped faster, so that nobody waits for it. */
const hopTime = (steps: number): number => Math.max(40, Math.min(110, 700 / steps));
const CLEAR_TIME = 380;
const ARRIVE_TIME = 220;

const heading = (by: number): string =>
  by === 1 ? 'right' : by === -1 ? 'left' : by > 0 ? 'down' : 'up';

/** What is shown between two views: each hop, each clearing and each arrival. */
export function scenesBetween(before: LinesView, after: LinesView): Scene[] {
  const scenes: Scene[] = [];
  let { cells, next, score } = before;
  const show = (actors: number[], motion: string, sound: Note[], ms: number): unknown =>
    scenes.push({ cells, next, score, actors, motion, sound, ms });

  for (const step of after.steps) {
    if (step.type === 'hop') {
      const path = step.cells;
      for (let count = 1; count < path.length; count++) {
        const [from, to] = path.slice(count - 1);
        cells = cellsAfter(cells, { type: 'hop', cells: [from, to] });
        show([to], `hop ${heading(to - from)}`, footstep(count), hopTime(path.length - 1));
      }
    } else if (step.type === 'clear') {
      score += step.points;
      show(step.cells, 'clear', CLEAR, CLEAR_TIME);
      cells = cellsAfter(cells, step);
    } else {
      cells = cellsAfter(cells, step);
      next = after.next;
      show(step.cells, 'arrive', ARRIVE, ARRIVE_TIME);
    }
  }
  return scenes;
}
