import { attributeName, coerceOption, type Option } from 'parlour/core';
import type { GameBuild } from '../controller/game-build.js';
import { CONTROLLER } from '../controller/game-controller.js';
import { allowFieldsOverGetters, LATER_GETTERS } from '../deprecated/members.js';
import { frameOptions, type FrameOptions } from '../state/frame-options.js';
import { GameElement } from './game-element.js';

/** The type of a defined game's element: its class, with a property for each option. */
export type WithOptions<Game, Options> = Game & Options & FrameOptions;

type GameClass = CustomElementConstructor & Pick<typeof GameElement, 'build' | 'createProperty'>;

/**
 * Gives a game's class an attribute and a property for each option, and defines its tag. An option
 * that is named like a member of the element, such as `view` or `title`, gets only its attribute.
 */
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

  // A game that extends another has that one's options already.
  const inherited = Game.build ? { ...Game.build.options, ...frameOptions } : {};
  Game.build = build;
  allowFieldsOverGetters(GameElement.prototype);
  for (const [name, option] of Object.entries({ ...build.options, ...frameOptions })) {
    const taken = name in Game.prototype && !(name in inherited) && !LATER_GETTERS.includes(name);
    const key = taken ? Symbol(name) : name;
    // `controls` is written like a list, though it takes any names.
    const written = name === 'controls' ? ({ kind: 'list' } as Option) : option;
    Game.createProperty(key, { attribute: attributeName(name), noAccessor: true });
    Object.defineProperty(Game.prototype, key, {
      get(this: GameElement<Record<string, unknown>>) {
        const { chosen, given } = this[CONTROLLER].layers;
        return chosen[name] ?? given[name] ?? this.options[name] ?? option.default;
      },
      set(this: GameElement, value: unknown) {
        this[CONTROLLER].layers.give(name, coerceOption(name, written, value));
        this[CONTROLLER].rereadPage();
      },
    });
  }
  customElements.define(build.tag, Game);
}
