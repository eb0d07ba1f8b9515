import { attributeName, coerceOption } from 'parlour/core';
import { frameOptions, type FrameOptions } from './frame-options.js';
import type { GameBuild } from './game-build.js';
import type { GameElement } from './game-element.js';

/** The type of a defined game's element: its class, with a property for each option. */
export type WithOptions<Game, Options> = Game & Options & FrameOptions;

type GameClass = CustomElementConstructor & Pick<typeof GameElement, 'build' | 'createProperty'>;

/** Gives a game's class an attribute and a property for each option, and defines its tag. */
export function defineGame(build: GameBuild, Game: GameClass): void {
  const defined = customElements.get(build.tag) as Partial<GameClass> | undefined;
  if (defined) {
    const version = defined.build?.version;
    if (version !== build.version) {
      console.warn(
        `<${build.tag}> is already defined by version ${version}, so version ${build.version} is not used.`,
      );
    }
    return;
  }

  Game.build = build;
  for (const [name, option] of Object.entries({ ...build.options, ...frameOptions })) {
    Game.createProperty(name, { attribute: attributeName(name), noAccessor: true });
    Object.defineProperty(Game.prototype, name, {
      get(this: GameElement<Record<string, unknown>>) {
        const { chosen, given } = this.table.layers;
        return chosen[name] ?? given[name] ?? this.options[name] ?? option.default;
      },
      set(this: GameElement, value: unknown) {
        this.table.layers.give(name, coerceOption(name, option, value));
        this.table.reconsider();
      },
    });
  }
  customElements.define(build.tag, Game);
}
