import type { Cell } from 'parlour/sdk';
import type { Move } from '../rules/notation.js';
import { pathTo } from '../rules/paths.js';
import type { LinesView } from '../rules/rules.js';
import type { Voice } from './narration.js';
import { drawPiece } from './piece.js';
import type { Scene } from './scenes.js';
import type { Selected } from './selection.js';

/** How each cell looks and is named. Names tell the game as it stands, while the picture may lag. */
export function describeCells(
  { cells, cols }: LinesView,
  { held, reach, pointed, barred }: Selected,
  voice: Voice,
  scene?: Scene,
  hint?: Move,
): (cell: number) => Cell {
  const path = pathTo(reach, pointed);

  function nameOf(cell: number): string {
    const piece = cells[cell];
    if (piece) return voice.nameOf(piece);
    if (held === undefined) return voice.text('empty');
    return voice.text(reach.has(cell) ? 'in-reach' : 'out-of-reach');
  }

  function contentOf(cell: number): unknown {
    const piece = (scene?.cells ?? cells)[cell];
    const acting = scene?.actors.includes(cell) ? scene : undefined;
    if (piece) return drawPiece(piece, acting?.motion, acting?.ms);
    return cell === path.at(-1) ? drawPiece(cells[held!]!, 'ghost') : '';
  }

  return (cell) => {
    const classes = Object.entries({
      odd: ((cell % cols) + Math.floor(cell / cols)) % 2,
      filled: cells[cell],
      reach: reach.has(cell),
      path: path.includes(cell),
      hinted: cell === hint?.to && held === hint.from,
      wall: barred?.wall.includes(cell),
      barred: cell === barred?.target,
    });
    return {
      name: nameOf(cell),
      selected: cell === held,
      classes: classes.flatMap(([name, on]) => (on ? name : [])).join(' '),
      content: contentOf(cell),
    };
  };
}
