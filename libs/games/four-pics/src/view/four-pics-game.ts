import { html, type TemplateResult } from 'lit';
import { calendarDate, type GivenOptions } from 'parlour/core';
import {
  GameElement,
  importScript,
  OwnContent,
  scorePill,
  THUD,
  type Action,
  type Change,
  type OptionsForm,
  type Panel,
  type Wording,
} from 'parlour/sdk';
import type { FourPicsOptions } from '../rules/options.js';
import type { FourPicsView, PlayedWord } from '../rules/rules.js';
import { ATTEMPTS } from '../rules/scoring.js';
import { renderBoard } from './board.js';
import { styles } from './four-pics-game.styles.js';
import { PackLoader } from './pack-loader.js';
import { Pictures } from './pictures.js';
import { solvedIn, withSolved, type Progress } from './progress.js';
import { Rack } from './rack.js';
import { SheetForm, type SheetWay } from './sheet-form.js';
import { RIGHT, WRONG } from './sounds.js';
import { Speller } from './speller.js';
import { words, type Words } from './words.js';

const SHAKE = { translate: ['0', '-9px', '9px', '-6px', '6px', '0'] };

/**
 * Four Pics: four pictures share one word. A child `<script type="application/json">` may hold a pack.
 *
 * @tag four-pics-game
 * @attr levels - The words in a game. A smaller pack gives as many as it has.
 * @attr player - The name on the scoresheet. By default the host's player, else it is asked for.
 * @attr date - The date on the scoresheet, as `2030-01-31`. By default, the day on which the game was dealt.
 * @attr pack - The address of a JSON pack of your own puzzles; as a property, also the pack itself.
 * @attr solved - As a property, answers to leave out while the pack has others. By default, those that the player has solved.
 * @csspart picture - Each of the four pictures.
 * @csspart box - Each box of the answer.
 * @csspart tile - Each tile of the bank.
 * @csspart hint - The line with the wrong guesses, and the hint.
 * @cssprop --parlour-tile - The colour of the tiles.
 * @cssprop --parlour-tile-ink - The colour of their letters.
 */
export class FourPicsGame extends GameElement<FourPicsOptions, FourPicsView, Words> {
  static override words = words;
  static override styles = [GameElement.styles, styles];

  readonly speller: Speller = new Speller({
    inPlay: () => this.phase === 'playing',
    guess: (word) => this.attempt(`guess:${word}`),
    spelled: (letters, sound) => {
      this.sound.play(sound);
      // A screen reader hears what the boxes now hold.
      this.say('', false, letters.join(' '));
    },
    lacking: (letter) => {
      this.sound.play(THUD);
      this.say(this.text('no-tile', { letter }), true);
    },
  });
  readonly pictures: Pictures = new Pictures(this, {
    wanted: () =>
      this.view && this.isConnected
        ? [this.view.pictures, this.options.pack!.puzzles[this.view.level]?.pictures]
        : [],
    asset: (name) => this.asset(name),
  });
  /** The word that was just solved, which shows for a moment over the next one's pictures. */
  cheered?: PlayedWord;
  readonly #text: Wording<Words> = (key, values) => this.text(key, values);
  readonly #children = new OwnContent(this);
  readonly #packs = new PackLoader((name) => this.script(name));
  readonly #sheet = new SheetForm(this, this.#text, (way, name) => this.#deliverSheet(way, name));
  readonly #scripts: Record<string, unknown> = {};
  #given: GivenOptions = {};

  /** Whether the game is one that is the same for everyone. */
  get sameForAll(): boolean {
    const { daily, marks } = this.gameState.live ?? {};
    return !!(daily || marks?.includes('seed'));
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

  override async gatherOptions(given: GivenOptions): Promise<GivenOptions> {
    this.#given = given;
    await this.#children.parsed();
    return this.#packs.load(
      given,
      this.querySelector('script[type="application/json"]')?.textContent,
    );
  }

  override extraOptions({ seed, daily, solved, player, date }: GivenOptions = {}): GivenOptions {
    const packs = this.#packs;
    return {
      pack: packs.own ? packs.pack : null,
      date: date ?? (daily ? null : calendarDate()),
      // Guests share their settings, so a name in those may be anyone's.
      ...(!this.gameState.player.player && { player }),
      ...(!seed && !daily && { solved: solved ?? solvedIn(this.gameState.player.progress, packs) }),
    };
  }

  override gatherContent(): unknown {
    return this.#packs.own ? undefined : this.#packs.pack;
  }

  override ratio(): number {
    return 1.75;
  }

  override ratioBeforeDeal(): number {
    return this.ratio();
  }

  override renderScores({ level, levels, score, attemptsLeft }: FourPicsView): unknown {
    return [
      scorePill(this.text('word'), `${level}/${levels}`),
      scorePill(this.text('score'), score),
      scorePill(this.text('attempts'), attemptsLeft),
    ];
  }

  override renderBoard(view: FourPicsView): TemplateResult {
    const { speller, pictures, cheered, puzzleName: label } = this;
    return renderBoard({
      view,
      label,
      cheered,
      speller,
      pictures,
      text: this.#text,
    });
  }

  /** The name is asked for beside the scoresheet, where changing it deals no new game. */
  override renderFields(form: OptionsForm<FourPicsOptions>): TemplateResult {
    return form.field('levels');
  }

  override renderResult(): TemplateResult {
    const { live, player } = this.gameState;
    const name =
      String(this.#given.player ?? '').trim() ||
      String(live!.options.player ?? '').trim() ||
      player.player;
    return html`<p class="big">${this.#total}</p>
      ${this.#sheet.render(live!.round, name ?? '')}`;
  }

  override dressPanel(panel: Panel): Panel {
    const deal = (word: string): Action => this.action('new', () => this.newGame(), word);
    if (panel.name === 'goodbye') {
      const help = this.action('help', () => this.panels.showHelp());
      const sheet = { label: this.text('scoresheet'), run: () => this.#showSheet() };
      const actions = [deal('play'), help, ...(this.status!.over ? [sheet] : [])];
      return { ...panel, title: this.build.title, actions };
    }
    if (panel.name !== 'result') return panel;
    const menu = this.action('quit', () => this.quitGame(), 'menu');
    const replay = this.action('replay', () => this.watchReplay());
    const onward =
      this.sameForAll || !this.won ? 'again' : this.view!.levels === 10 ? 'next' : 'more';
    return {
      ...panel,
      title: this.#verdict,
      actions: [deal(onward), replay, menu],
    };
  }

  override changed({ cause, before, after: { view, status }, move }: Change<FourPicsView>): void {
    const solved = move && view.words.length > before!.view.words.length && view.attemptsLeft;
    this.cheered = solved ? view.words.at(-1) : undefined;
    if (move && !solved) {
      this.speller.rack.empty();
      if (!this.still) this.shadowRoot?.querySelector('.boxes')?.animate(SHAKE, 400);
    } else {
      this.speller.rack = new Rack([...view.bank], view.length, this.options.pack!.lang);
      this.pictures.enlarge();
    }
    if (cause === 'start') this.pictures.forget();
    const answer = cause === 'move' && this.cheered?.answer;
    if (answer)
      void this.updateProgress<Progress>((progress) => withSolved(progress, this.#packs, answer));
    if (move) this.#announce(view, status.over);
    else this.say('');
  }

  /** The frame draws these two, and they quote answers. */
  override updated(): void {
    for (const line of this.renderRoot.querySelectorAll<HTMLElement>('[part~=notice], h2'))
      line.translate = line.matches('h2') && (!line.closest('[part~=result]') || this.won);
  }

  #showSheet(): void {
    this.panels.open(() => ({
      name: 'scoresheet',
      title: this.text('scoresheet'),
      body: this.renderResult(),
      actions: [{ label: this.text('close'), run: this.panels.close }],
    }));
  }

  get #verdict(): string {
    return this.won
      ? this.text('won')
      : this.text('lost', { word: this.view!.words.at(-1)!.answer });
  }

  get #total(): string {
    const { score, levels } = this.view!;
    return this.text('total', { score, most: levels * ATTEMPTS });
  }

  async #deliverSheet(way: SheetWay, player: string): Promise<void> {
    const { options, daily } = this.gameState.live!;
    const day = this.#given.date ?? options.date ?? daily ?? calendarDate();
    const sheet = {
      title: this.build.title,
      pack: this.options.pack!.title,
      player,
      date: new Date(`${day}T12:00`),
      words: this.view!.words,
      total: this.#total,
      text: this.#text,
    };
    this.say('');
    try {
      const printer =
        way === 'print' && (await this.script<typeof import('../scoresheet/print.js')>('print.js'));
      // A sandbox may not print, so there the player gets the file to print.
      if (printer && (await printer.printSheet(sheet, this.renderRoot))) return;
      const { makePdf } = await this.script<typeof import('../scoresheet/pdf.js')>('pdf.js');
      await this.offerFile('four-pics-scoresheet.pdf', makePdf(sheet));
    } catch {
      this.say(this.text('no-sheet'), true);
    }
  }

  #announce({ misses, attemptsLeft, hint, pictures }: FourPicsView, over: boolean): void {
    const { cheered } = this;
    const verdict = cheered
      ? this.text('right', { word: cheered.answer, points: cheered.points })
      : this.text('wrong', { word: misses.at(-1)!, left: attemptsLeft });
    let next = hint ? this.text('hint', { hint }) : '';
    if (cheered) next = `${this.puzzleName}: ${pictures.map(({ alt }) => alt).join('; ')}.`;
    if (over) next = `${this.#verdict} ${this.#total}`;
    this.say(verdict, !cheered, next);
    if (!(cheered && over)) this.sound.play(cheered ? RIGHT : WRONG);
  }
}
