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
import { languageToDeal, puzzleLanguageOf, type PuzzleLanguage } from '../rules/puzzle-language.js';
import type { FourPicsView, PlayedWord } from '../rules/rules.js';
import { ATTEMPTS } from '../rules/scoring.js';
import { quoting, renderBoard } from './board.js';
import { styles } from './four-pics-game.styles.js';
import { PackLoader } from './pack-loader.js';
import { Pictures } from './pictures.js';
import { solvedIn, withSolved, type DealtFrom, type Progress } from './progress.js';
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
 * @attr puzzle-language - The language of the built-in puzzles. `auto` follows `lang`, and gives English where that has no puzzles.
 * @attr auto-language - The language that `auto` follows, in place of `lang`.
 * @attr player - The name on the scoresheet. By default the host's player, else it is asked for.
 * @attr date - The date on the scoresheet, as `2030-01-31`. By default, the day on which the game was dealt.
 * @attr pack - The address of a JSON pack of your own puzzles; as a property, also the pack itself.
 * @attr solved - As a property, answers to leave out while the pack has others. By default, those that the player has solved.
 * @attr accents - With an own pack or a set, a letter is right only with its accents.
 * @attr set - A teacher's set as JSON, whose items have an `answer`, `pictures` and perhaps a `hint`. All are played.
 * @csspart picture - Each of the pictures.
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
    showsAnswer: () => !!this.view!.solution,
    play: (move) => this.attempt(move),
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
    wanted: () => (this.view && this.isConnected ? [this.view.pictures, this.#nextPictures] : []),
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
  #heard: unknown;
  /** The player's language when the board was last drawn. */
  #followed?: string;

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
    return this.view!.words.every(({ points }) => points);
  }

  override async gatherOptions(given: GivenOptions): Promise<GivenOptions> {
    this.#given = given;
    if (given.set && !given.daily) return {};
    await this.#children.parsed();
    return this.#packs.load(
      given,
      this.querySelector('script[type="application/json"]')?.textContent,
    );
  }

  override extraOptions(
    { seed, daily, solved, player, date, autoLanguage = this.#playersLanguage }: GivenOptions = {},
    asked?: GivenOptions,
  ): GivenOptions {
    const { own } = this.#packs;
    const from = own ? { pack: own } : { language: languageToDeal({ ...asked, autoLanguage }) };
    return {
      pack: own,
      autoLanguage,
      date: date ?? (daily ? null : calendarDate()),
      // Guests share their settings, so a name in those may be anyone's.
      ...(!this.gameState.player.player && { player }),
      ...(!seed && !daily && { solved: solved ?? solvedIn(this.gameState.player.progress, from) }),
    };
  }

  override gatherContent(options: GivenOptions = {}): unknown {
    const hasOwn = this.#packs.own || (options.set && !this.#given.daily);
    return hasOwn ? undefined : this.#packs.loadBuiltIn(languageToDeal(options));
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
      heard: this.#heard,
      dir: this.language.dir,
      speller,
      pictures,
      text: this.#text,
    });
  }

  /** The name is asked for beside the scoresheet, where changing it deals no new game. */
  override renderFields(form: OptionsForm<FourPicsOptions>): TemplateResult {
    if (this.view!.set) return html`<p>${this.text('whole-set')}</p>`;
    return html`${form.field('levels')}${this.#builtInLanguage && form.field('puzzleLanguage')}`;
  }

  override renderResult(): TemplateResult {
    const { live, player } = this.gameState;
    const name =
      String(this.#given.player ?? '').trim() ||
      String(live!.options.player ?? '').trim() ||
      player.player;
    return html`<p class="big">${this.#total}</p>
      ${this.view!.set && this.#missedWord ? html`<p translate="no">${this.#missedWord}</p>` : ''}
      ${this.#sheet.render(live!.round, name ?? '')}`;
  }

  override dressPanel(panel: Panel): Panel {
    const deal = (word: string): Action => this.action('new', () => this.newGame(), word);
    if (panel.name === 'goodbye') {
      const help = this.action('help', () => this.panels.showHelp());
      const sheet = { label: this.text('scoresheet'), run: () => this.#showSheet() };
      const actions = [deal('play'), help, ...(this.status!.over ? [sheet] : [])];
      return { ...panel, title: this.language.t(this.build.title), actions };
    }
    if (panel.name === 'help') {
      const { set, accents } = this.view!;
      const lines = this.text(set ? 'instructions-set' : 'instructions').split('\n');
      if (accents) lines.push(this.text('accents-count'));
      return { ...panel, body: lines.map((line) => html`<p>${line}</p>`) };
    }
    if (panel.name !== 'result') return panel;
    const menu = this.action('quit', () => this.quitGame(), 'menu');
    const replay = this.action('replay', () => this.watchReplay());
    const onward =
      this.sameForAll || this.view!.set || !this.won
        ? 'again'
        : this.view!.levels === 10
          ? 'next'
          : 'more';
    return {
      ...panel,
      title: this.#verdict,
      actions: [deal(onward), replay, menu],
    };
  }

  override changed({ cause, before, after: { view, status }, move }: Change<FourPicsView>): void {
    const solved = move && view.words[before!.view.words.length]?.points;
    this.cheered = solved ? view.words.at(-1) : undefined;
    if (move && !solved && move !== 'next') {
      this.speller.rack.empty();
      if (!this.still && !view.solution)
        this.shadowRoot?.querySelector('.boxes')?.animate(SHAKE, 400);
    } else {
      const lang = this.#builtInLanguage ?? (view.set ?? this.options.pack!).lang;
      this.speller.rack = new Rack([...view.bank], view.length, lang, !!view.accents);
      this.pictures.enlarge();
    }
    const language = this.#builtInLanguage;
    if (cause === 'start') {
      this.pictures.forget();
      // A resumed game needs its pack only to know when all of it is solved.
      if (language) this.#packs.loadBuiltIn(language).catch(() => {});
    }
    const answer = cause === 'move' && !view.set && this.cheered?.answer;
    if (answer) {
      const from = this.#dealtFrom;
      void this.updateProgress<Progress>((progress) => withSolved(progress, from, answer));
    }
    this.#heard = '';
    if (move === 'next') this.say('', false, this.#puzzleInWords());
    else if (move) this.#announce(view, status.over);
    else this.#introduce(view);
  }

  override updated(): void {
    this.#followLanguage();
    // The frame draws these two, and they quote answers.
    for (const line of this.renderRoot.querySelectorAll<HTMLElement>('[part~=notice], h2'))
      line.translate = line.matches('h2') && (!line.closest('[part~=result]') || this.won);
    // Skip has just gone from under the focus.
    if (this.shadowRoot!.activeElement?.matches('.missed :is(.bank *, .button:not(.primary))'))
      this.renderRoot
        .querySelector<HTMLElement>('.missed .primary')!
        .focus({ preventScroll: true });
  }

  /** Only a game that has not been touched gives way to one in the player's new language. */
  #followLanguage(): void {
    const [before, now] = [this.#followed, this.#playersLanguage];
    this.#followed = this.view && now;
    if (!before || before === now || this.phase !== 'playing' || !this.#builtInLanguage) return;
    const { live, dialog } = this.gameState;
    const touched = live!.moveCount || this.speller.rack.letters.join('') || dialog;
    const autoLanguage = this.#given.autoLanguage ?? now;
    const suits = languageToDeal({ ...this.options, autoLanguage }) === this.#builtInLanguage;
    if (suits || touched || live!.online || this.sameForAll) this.#introduce(this.view!);
    else void this.newGame();
  }

  #introduce({ accents }: FourPicsView): void {
    const language = this.#builtInLanguage;
    const isForeign = language && language !== puzzleLanguageOf(this.language.tag);
    if (isForeign) this.say(this.text('words-in', { language }));
    else this.say(accents ? this.text('accents-count') : '');
  }

  /** That of the page, even where the frame has no words in it. */
  get #playersLanguage(): string {
    return this.language.locale?.language ?? this.language.tag;
  }

  /** That of the game on show, unless it is of an own pack or a set. */
  get #builtInLanguage(): PuzzleLanguage | undefined {
    const { pack } = this.options;
    return pack && pack.source === undefined ? (puzzleLanguageOf(pack.lang) ?? 'en') : undefined;
  }

  get #dealtFrom(): DealtFrom {
    const language = this.#builtInLanguage;
    const { own, builtIn } = this.#packs;
    return language ? { language, pack: builtIn[language] } : { pack: own ?? this.options.pack! };
  }

  #showSheet(): void {
    this.panels.open(() => ({
      name: 'scoresheet',
      title: this.text('scoresheet'),
      body: this.renderResult(),
      actions: [{ label: this.text('close'), run: this.panels.close }],
    }));
  }

  /** A set's first word loads only its own pictures, until the player starts on it. */
  get #nextPictures(): { src: string }[] | undefined {
    const { set, level } = this.view!;
    if (!set) return this.options.pack!.puzzles[level]?.pictures;
    const started = this.moves.length || this.speller.rack.next;
    return started ? set.next.map((src) => ({ src })) : [];
  }

  /**
   * Words for the notice to end on. The notice has one language, so words that quote another are
   * left out of it, and the board says them.
   */
  #aside(key: 'hint' | 'puzzle-pictures', gap: string, quote: string): string {
    const { lang } = this.speller.rack;
    const values = { puzzle: this.puzzleName };
    if (!lang || lang.split('-')[0] === this.language.tag.split('-')[0])
      return this.text(key, { ...values, [gap]: quote });
    this.#heard = quoting(this.text(key, values), gap, quote, lang);
    return '';
  }

  #puzzleInWords(): string {
    const pictures = this.view!.pictures.map(({ alt }) => alt).join('; ');
    return this.#aside('puzzle-pictures', 'pictures', pictures);
  }

  /** The answer, if the word on show has been missed. */
  get #missedWord(): string {
    const { words, level } = this.view!;
    const word = words[level - 1];
    return word && !word.points ? this.text('lost', { word: word.answer }) : '';
  }

  get #verdict(): string {
    const { set, words, levels } = this.view!;
    if (this.won) return this.text('won');
    const solved = words.filter(({ points }) => points).length;
    return set ? this.text('some-solved', { solved, levels }) : this.#missedWord;
  }

  get #total(): string {
    const { score, levels } = this.view!;
    return this.text('total', { score, most: levels * ATTEMPTS });
  }

  async #deliverSheet(way: SheetWay, player: string): Promise<void> {
    const { options, daily } = this.gameState.live!;
    const day = this.#given.date ?? options.date ?? daily ?? calendarDate();
    const sheet = {
      language: this.language,
      wordsLang: this.speller.rack.lang,
      title: this.language.t(this.build.title),
      pack: (this.options.set ?? this.options.pack)?.title ?? '',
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
      await this.offerFile(`${this.text('sheet-file')}.pdf`, makePdf(sheet));
    } catch {
      this.say(this.text('no-sheet'), true);
    }
  }

  #announce({ misses, attemptsLeft, hint, set, accents }: FourPicsView, over: boolean): void {
    const { cheered } = this;
    const missed = set && this.#missedWord;
    const verdict = cheered
      ? this.text('right', { word: cheered.answer, points: cheered.points })
      : missed ||
        this.text(accents?.nearMiss ? 'near-miss' : 'wrong', {
          word: misses.at(-1)!,
          left: attemptsLeft,
        });
    let next = '';
    if (over) next = `${this.#verdict} ${this.#total}`;
    else if (cheered) next = this.#puzzleInWords();
    else if (hint && !missed) next = this.#aside('hint', 'hint', hint);
    this.say(verdict, !cheered, next);
    if (!(cheered && over)) this.sound.play(cheered ? RIGHT : WRONG);
  }
}
