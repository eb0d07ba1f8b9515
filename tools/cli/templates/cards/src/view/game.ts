import { html } from 'lit';
import { GameElement, Hand, handStyles, scorePill, Slides, type Change } from 'parlour/sdk';
import { isBidding, legalMoves, type Options, type Player, type State } from '../rules/index.js';
import { styles } from './game.styles.js';

const SUITS: Record<string, string> = { S: '♠spades', H: '♥hearts', C: '♣clubs', D: '♦diamonds' };
const NAMES: Record<string, string> = { T: '10', J: 'jack', Q: 'queen', K: 'king', A: 'ace' };
const nameOf = ([rank, suit]: string): string =>
  `${NAMES[rank] ?? rank} of ${SUITS[suit].slice(1)}`;
const faceOf = ([rank, suit]: string): unknown =>
  html`<span class="face ${suit}" data-suit=${SUITS[suit][0]}>${rank === 'T' ? 10 : rank}</span>`;
const cardOf = (card: string): unknown =>
  html`<p class="card" role="img" aria-label=${nameOf(card)} data-piece=${card}>
    ${faceOf(card)}
  </p>`;

export class OhWell extends GameElement<Options, State> {
  static override styles = [GameElement.styles, handStyles, styles];
  static override words = {
    instructions: `Everyone bids, in secret, how many of the seven tricks they will take.
      Follow suit if you can. The highest trump takes the trick, or else the highest of the suit led.
      A trick is 1 point, and taking exactly what you bid is 10 more.`,
  };
  readonly #hand = new Hand(this, (card) => this.attempt(card));
  readonly slides = new Slides(this, 250);

  /** The seat on show. An onlooker has none, and nor has a device between two people. */
  get #seat(): number | null {
    const { replay, live } = this.gameState;
    return (replay?.snapshot ?? live!).seat;
  }

  get #mayMove(): boolean {
    return this.phase === 'playing' && this.status!.waiting!.includes(this.#seat!);
  }

  override renderScores({ dealsLeft }: State): unknown {
    return scorePill('Deal', `${this.options.deals - dealsLeft} of ${this.options.deals}`);
  }

  override renderBoard(view: State): unknown {
    const allowed = this.#mayMove && !isBidding(view) ? legalMoves(view, this.#seat!) : undefined;
    const hand = this.#hand.render(view.players[this.#seat!]?.hand ?? [], 'Your hand', (card) => ({
      name: nameOf(card),
      content: faceOf(card),
      disabled: allowed && !allowed.includes(card),
      piece: card,
    }));
    const bid = (count: string): unknown =>
      html`<button class="button" @click=${() => this.attempt(count)}>${count}</button>`;
    const bids = html`<div class="bids" role="group" aria-labelledby="ask">
      <p id="ask">How many tricks will you take?</p>
      ${[...'01234567'].map(bid)}
    </div>`;
    return html`<div class="board">
      <div class="trump">Trumps ${cardOf(view.trump)}</div>
      ${view.players.map((player, seat) => this.#renderSeat(view, player, seat))} ${hand}
      ${this.#mayMove && isBidding(view) ? bids : ''}
    </div>`;
  }

  #renderSeat(view: State, { bid, tricks, score }: Player, seat: number): unknown {
    const { length } = view.players;
    const places = length === 3 ? ['near', 'left', 'right'] : ['near', 'left', 'far', 'right'];
    const place = places[(seat - (this.#seat ?? 0) + length) % length];
    const card = view.trick.find((played) => played.seat === seat)?.card;
    const took = view.trick.length === length && view.turn === seat;
    const tally = `${tricks} of ${bid}${+bid === tricks ? ' ✓' : ''}`;
    return html`<p class="seat ${place}" ?data-turn=${this.status!.waiting!.includes(seat)}>
        <span>${this.seatName(seat)}</span>
        <b>${isBidding(view) ? (bid ? 'Ready' : 'Bidding') : tally}</b>
        <span>${score} ${score === 1 ? 'point' : 'points'}</span>
      </p>
      <div class="played ${place}" ?data-took=${took}>${card && cardOf(card)}</div>`;
  }

  override renderResult({ players }: State): unknown {
    return players.map(({ score }, seat) => scorePill(this.seatName(seat), score));
  }

  override computerPace({ trick, players }: State): number {
    return trick.length === players.length ? 1400 : 600;
  }

  /** Another seat's `move` is secret, so what happened is read from the view. */
  override changed({ cause, after: { view } }: Change<State>): void {
    const last = view.trick.at(-1);
    const next = this.#mayMove ? (isBidding(view) ? 'Your bid.' : 'Your turn.') : '';
    const heard = last ? `${this.seatName(last.seat)} played the ${nameOf(last.card)}.` : '';
    const full = view.trick.length === view.players.length;
    this.say(full ? `${this.seatName(view.turn)} takes the trick. ${next}` : next, false, heard);
    if (cause === 'move') this.sound.play([[full ? 520 : 300, 0, 80]]);
  }
}
