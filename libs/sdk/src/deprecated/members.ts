import { LitElement } from 'lit';
import { CONTROLLER, type GameController } from '../controller/game-controller.js';
import type { PlayerContext } from '../host/context.js';
import { tableOver, welcomeOf, type Table } from './table.js';

/** The members of `GameElement` that are kept for games written against earlier releases. */
export abstract class DeprecatedMembers<Options, View> extends LitElement {
  #table?: Table<Options, View>;

  abstract get [CONTROLLER](): GameController<Options, View>;

  /** @deprecated Read `phase`, `moves` and `gameState`, and call the element's own methods. */
  get table(): Table<Options, View> {
    return (this.#table ??= tableOver(this[CONTROLLER]));
  }

  /** @deprecated Use `gameState.player`. */
  get welcome(): PlayerContext {
    return welcomeOf(this[CONTROLLER]);
  }
}

/** Getters that came after the first release. An earlier game may have a field or an option of such a name. */
export const LATER_GETTERS = ['phase', 'moves', 'gameState', 'gameTime', 'language'];

/** Makes an assignment to one of those getters create the field, where it would throw. */
export function allowFieldsOverGetters(prototype: object): void {
  for (const name of LATER_GETTERS) {
    Object.defineProperty(prototype, name, {
      set(this: object, value: unknown) {
        Object.defineProperty(this, name, { value, writable: true });
      },
    });
  }
}
