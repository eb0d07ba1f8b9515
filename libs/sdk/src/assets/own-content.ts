import type { ReactiveController } from 'lit';
import { CONTROLLER } from '../controller/game-controller.js';
import type { GameElement } from '../element/game-element.js';

/** How long a game waits for the rest of its markup. What comes later starts a new game. */
const PARSER_TIMEOUT_MS = 3000;
const POLL_MS = 20;

/** The parser has left an element once anything follows it. */
function isBeingParsed(element: Element): boolean {
  for (let node: Node | null = element; node; node = node.parentNode)
    if (node.nextSibling) return false;
  return document.readyState === 'loading' && element.getRootNode() === document;
}

type Game = Element & Pick<GameElement, 'addController'>;

/** For a game that reads its children in `gatherOptions`: has it asked again whenever they change. */
export class OwnContent implements ReactiveController {
  readonly #game: Game;
  readonly #attributes: string[];
  readonly #observer: MutationObserver;

  /** `attributes` are those of the children that matter to the game. */
  constructor(game: Game, attributes: string[] = []) {
    this.#game = game;
    this.#attributes = attributes;
    this.#observer = new MutationObserver(() => (game as GameElement)[CONTROLLER].rereadPage());
    game.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#game, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: this.#attributes,
    });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** Settles once the children are all there: an element is connected before they are parsed. */
  async parsed(): Promise<void> {
    for (let waited = 0; waited < PARSER_TIMEOUT_MS && isBeingParsed(this.#game); waited += POLL_MS)
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
