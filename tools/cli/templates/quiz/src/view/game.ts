import { html, nothing } from 'lit';
import type { SetValue } from 'parlour/core';
import { GameElement, Media, scorePill, THUD, type Change, type Note } from 'parlour/sdk';
import { LETTERS, type Options, type View } from '../rules/index.js';
import { styles } from './game.styles.js';

const CHIME: Note[] = [
  [659, 0, 160],
  [880, 110, 320],
];

const words = {
  instructions: 'Pick the answer to each question. A right one earns a point.',
  question: 'Question',
  score: 'Score',
  listen: 'Listen',
  picture: 'A picture',
  next: 'Next',
  finish: 'Finish',
  right: 'Right!',
  wrong: 'No, it is {letter}.',
  total: '{score} of {total} right',
};

export class Quiz extends GameElement<Options, View, typeof words> {
  static override styles = [GameElement.styles, styles];
  static override words = words;
  readonly #media: Media = new Media(this);

  override get undoable(): boolean {
    return false;
  }

  override get won(): boolean {
    return this.view!.score * 2 >= this.view!.total;
  }

  override willUpdate(): void {
    if (this.view) this.#media.load([this.view.question, ...this.view.choices]);
  }

  override renderScores({ number, total, score }: View): unknown {
    return [
      scorePill(this.text('question'), `${number}/${total}`),
      scorePill(this.text('score'), score),
    ];
  }

  override renderBoard(view: View): unknown {
    const { question, choices, verdict, number, total } = view;
    return html`<div class="board">
      <div class="question" tabindex="-1">${this.#renderValue(question)}</div>
      <div class="choices">${choices.map((_, place) => this.#renderChoice(view, place))}</div>
      <button class="button primary next" ?disabled=${!verdict} @click=${() => this.#play('next')}>
        ${this.text(number < total ? 'next' : 'finish')}
      </button>
    </div>`;
  }

  override renderResult({ score, total }: View): unknown {
    return html`<p class="big">${this.text('total', { score, total })}</p>`;
  }

  override changed({ move, after: { view, status } }: Change<View>): void {
    const { question, choices, verdict } = view;
    this.#media.stop();
    if (!verdict || status.over) {
      this.say('');
      if (move && question.sound && !verdict) void this.#media.play(question.sound);
    } else if (verdict.picked === verdict.right) {
      this.sound.play(CHIME);
      this.say(this.text('right'));
    } else {
      this.sound.play(THUD);
      const letter = LETTERS[verdict.right];
      this.say(this.text('wrong', { letter }), true, choices[verdict.right].text);
    }
  }

  /** The focus follows the task: to Next after an answer, and then to the new question. */
  async #play(move: string): Promise<void> {
    await this.attempt(move);
    const next = this.view?.verdict ? '.next' : '.question';
    this.renderRoot.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }

  #renderChoice({ choices, verdict }: View, place: number): unknown {
    const mark = place === verdict?.right ? 'right' : place === verdict?.picked ? 'wrong' : '';
    return html`<button
      class="choice ${mark}"
      ?disabled=${!!verdict}
      @click=${() => this.#play(LETTERS[place])}
    >
      <b>${LETTERS[place]}</b> ${this.#renderValue(choices[place])}
    </button>`;
  }

  /** A picture's or a sound's description is often the answer, so it shows only where that cannot serve. */
  #renderValue({ text, picture, sound }: SetValue): unknown {
    const address = this.#media.addressOf(picture ?? sound);
    if (picture && address === undefined) return '';
    if (picture && address) return html`<img src=${address} alt=${text || this.text('picture')} />`;
    if (sound && address !== null && !this.gameState.cosmetic.muted) {
      return html`<button
        class="listen ${this.#media.playing ? 'playing' : ''}"
        @click=${() => this.#media.play(sound)}
      >
        ${this.text('listen')} <span class="unseen">${text}</span>
      </button>`;
    }
    return html`<span
      class="words ${text.length > 40 ? 'long' : ''}"
      dir="auto"
      translate="no"
      lang=${this.options.set?.lang ?? nothing}
      >${text}</span
    >`;
  }
}
