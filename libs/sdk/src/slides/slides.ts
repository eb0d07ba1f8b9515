import type { LitElement } from 'lit';
import type { GameElement } from '../element/game-element.js';

type Game = LitElement & Pick<GameElement, 'gameState' | 'still'>;
type Point = [x: number, y: number];

interface Slide {
  animation: Animation;
  /** Where it began, from where it ends. */
  offset: Point;
  end: Point;
}

const isNear = (one: Point, other: Point): boolean =>
  Math.hypot(one[0] - other[0], one[1] - other[1]) < 1;

/**
 * Makes pieces slide. Give each a `data-piece` that stays its own, and draw it where it now is: in
 * another cell, or on the table and no longer in a hand. It slides there from where it last was.
 * Nothing slides under reduced motion, or into a new game.
 */
export class Slides {
  readonly #game: Game;
  readonly #duration: number;
  #starts = new Map<string, Point>();
  #slides = new Map<string, Slide>();
  #round?: string;

  /** `duration` is in milliseconds. */
  constructor(game: Game, duration = 150) {
    this.#game = game;
    this.#duration = duration;
    game.addController({
      hostUpdate: () => (this.#starts = new Map(this.#pieces().map(([id, , at]) => [id, at]))),
      hostUpdated: () => this.#slide(),
    });
  }

  /** Each piece with its centre, measured from the game, which the page may move meanwhile. */
  #pieces(): [id: string, piece: HTMLElement, centre: Point][] {
    const game = this.#game;
    if (game.still || !game.renderRoot) return [];
    const origin = game.getBoundingClientRect();
    const scale = origin.width / game.offsetWidth || 1;
    return [...game.renderRoot.querySelectorAll<HTMLElement>('[data-piece]')].map((piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      const centre = [x + width / 2 - origin.x, y + height / 2 - origin.y];
      return [piece.dataset.piece!, piece, centre.map((pixels) => pixels / scale) as Point];
    });
  }

  #slide(): void {
    // Lit may have given an element to another piece, so every slide is taken off and put back.
    const underWay = new Map<string, Slide & { time: CSSNumberish | null }>();
    for (const [id, slide] of this.#slides) {
      const { animation } = slide;
      if (animation.playState === 'running')
        underWay.set(id, { ...slide, time: animation.currentTime });
      animation.cancel();
    }
    this.#slides.clear();

    const round = this.#game.gameState.live?.round;
    if (round !== this.#round) this.#starts.clear();
    this.#round = round;

    for (const [id, piece, end] of this.#pieces()) {
      const start = this.#starts.get(id);
      if (!start || isNear(start, end)) continue;
      const earlier = underWay.get(id);
      const goesOn = earlier && isNear(earlier.end, end);
      const offset: Point = goesOn ? earlier.offset : [start[0] - end[0], start[1] - end[1]];
      const animation = piece.animate(
        { translate: [`${offset[0]}px ${offset[1]}px`, '0 0'], zIndex: [1, 1] },
        { duration: this.#duration, easing: 'ease-out', composite: 'add' },
      );
      if (goesOn) animation.currentTime = earlier.time;
      this.#slides.set(id, { animation, offset, end });
    }
  }
}
