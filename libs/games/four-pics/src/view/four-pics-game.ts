import type { TemplateResult } from 'lit';
import type { GivenOptions } from 'parlour/core';
import { GameElement, importScript, scorePill, type Change, type Panel } from 'parlour/sdk';
import type { FourPicsOptions } from '../rules/options.js';
import type { FourPicsView, PlayedWord } from '../rules/rules.js';
import { renderBoard } from './board.js';
import { Ending } from './ending.js';
import { styles } from './four-pics-game.styles.js';
import { Pictures } from './pictures.js';
import { Progress } from './progress.js';
import { Rack } from './rack.js';
import { RIGHT, WRONG } from './sounds.js';
import { Speller } from './speller.js';
import { Supply } from './supply.js';
import { words, type Words } from './words.js';

const SHAKE = { translate: ['0', '-9px', '9px', '-6px', '6px', '0'] };

/**
 * Four Pics: four pictures share one word. A child `<script type="application/json">` may hold a pack.
 *
 * @tag four-pics-game
 * @attr levels - The words in a game. A smaller pack gives as many as it has.
 * @attr player - The name on the scoresheet. By default the host's player, else it is asked for.
 * @attr pack - The address of a JSON pack of your own puzzles; as a property, also the pack itself.
 * @attr solved - As a property, answers to leave out while the pack has others. By default, those that the player has solved.
 * @csspart picture - Each of the four pictures.
 * @csspart box - Each box of the answer.
 * @csspart tile - Each tile of the bank.
 * @csspart hint - The line with the wrong guesses, and then the hint.
 * @cssprop --parlour-tile - The colour of the tiles.
 * @cssprop --parlour-tile-ink - The colour of their letters.
 */
export class FourPicsGame extends GameElement<FourPicsOptions, FourPicsView, Words> {
  static override words = words;
  static override styles = [GameElement.styles, styles];

  readonly speller = new Speller(this);
  readonly pictures = new Pictures(this);
  /** The word that was just solved, which shows for a moment over the next one's pictures. */
  cheered?: PlayedWord;
  readonly #supply = new Supply(this);
  readonly #progress = new Progress(this, this.#supply);
  readonly #ending = new Ending(this);
  readonly #scripts: Record<string, unknown> = {};

  /** Whether the page asks for a game that is the same for everyone. */
  get sameForAll(): boolean {
    const { seed, daily } = this.table.layers.given;
    return !!(seed || daily);
  }

  get puzzleName(): string {
    const { level, levels, length } = this.view!;
    return this.text('puzzle', { level, levels, length });
  }

  /** The exports of one of the game's scripts. One that failed to load is tried again. */
  async script<Exports>(name: string): Promise<Exports> {
    return (this.#scripts[name] ??= await importScript(await this.asset(name))) as Exports;
  }

  override get undoable(): boolean {
    return false;
  }

  override get won(): boolean {
    return !!this.view!.attemptsLeft;
  }

  /** Where the puzzles failed to load, this tries them again. */
  override newGame(): Promise<void> {
    if (this.table.fault) this.table.reconsider();
    return super.newGame();
  }

  override gatherOptions(given: GivenOptions): Promise<GivenOptions> {
    return this.#supply.gather(given);
  }

  override extraOptions(): GivenOptions {
    const { own, pack } = this.#supply;
    return {
      pack: own ? pack : null,
      builtIn: own ? null : pack,
      ...(!this.sameForAll && { solved: this.table.layers.given.solved ?? this.#progress.solved }),
    };
  }

  override ratio(): number {
    return 1.75;
  }

  override renderScores({ level, levels, score, attemptsLeft }: FourPicsView): unknown {
    return [
      scorePill(this.text('word'), `${level}/${levels}`),
      scorePill(this.text('score'), score),
      scorePill(this.text('attempts'), attemptsLeft),
    ];
  }

  override renderBoard(view: FourPicsView): TemplateResult {
    return renderBoard(this, view);
  }

  override renderResult(): TemplateResult {
    return this.#ending.render();
  }

  override dressPanel(panel: Panel): Panel {
    return this.#ending.dress(panel);
  }

  override changed({ cause, before, after: { view, status }, move }: Change<FourPicsView>): void {
    const solved = move && view.words.length > before!.view.words.length && view.attemptsLeft;
    this.cheered = solved ? view.words.at(-1) : undefined;
    if (move && !solved) {
      this.speller.rack.empty();
      if (!this.still) this.shadowRoot?.querySelector('.boxes')?.animate(SHAKE, 400);
    } else {
      this.speller.rack = new Rack([...view.bank], view.length);
      this.pictures.enlarge();
    }
    if (cause === 'start') this.pictures.forget();
    if (cause === 'move' && this.cheered) this.#progress.add(this.cheered.answer);
    if (move) this.#announce(view, status.over);
    else this.say('');
  }

  #announce({ misses, attemptsLeft, hint, pictures }: FourPicsView, over: boolean): void {
    const { cheered } = this;
    const verdict = cheered
      ? this.text('right', { word: cheered.answer, points: cheered.points })
      : this.text('wrong', { word: misses.at(-1)!, left: attemptsLeft });
    let next = hint ? this.text('hint', { hint }) : '';
    if (cheered) next = `${this.puzzleName}: ${pictures.map(({ alt }) => alt).join('; ')}.`;
    if (over) next = `${this.#ending.title} ${this.#ending.total}`;
    this.say(verdict, !cheered, next);
    if (!(cheered && over)) this.sound.play(cheered ? RIGHT : WRONG);
  }
}
