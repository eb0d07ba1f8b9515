import { html } from 'lit';
import { GameElement, Hand, handStyles, scorePill, Slides, type Change } from 'parlour/sdk';
import { isBidding, legalMoves, type Options, type Player, type State } from '../rules/index.js';
import { styles } from './game.styles.js';

const SUITS: Record<string, string> = { S: '♠', H: '♥', C: '♣', D: '♦' };
const faceOf = ([rank, suit]: string): unknown =>
  html`<span class="face ${suit}" data-suit=${SUITS[suit]}>${rank === 'T' ? 10 : rank}</span>`;
const cardOf = (card: string, name: string): unknown =>
  html`<p class="card" role="img" aria-label=${name} data-piece=${card}>${faceOf(card)}</p>`;

export class OhWell extends GameElement<Options, State, { card: string }> {
  static override styles = [GameElement.styles, handStyles, styles];
  static override words = {
    instructions: `Everyone bids, in secret, how many of the seven tricks they will take.
      Follow suit if you can. The highest trump takes the trick, or else the highest of the suit led.
      A trick is 1 point, and taking exactly what you bid is 10 more.`,
    card: '{rank, select, T {10} J {jack} Q {queen} K {king} A {ace} other {{rank}}} of {suit, select, S {spades} H {hearts} C {clubs} other {diamonds}}',
  };
  readonly #hand = new Hand(this, (card) => this.attempt(card));
  readonly #nameOf = ([rank, suit]: string): string => this.text('card', { rank, suit });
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
    return scorePill(this.language.t('Deals to come'), dealsLeft);
  }

  override renderBoard(view: State): unknown {
    const { t } = this.language;
    const allowed = this.#mayMove && !isBidding(view) ? legalMoves(view, this.#seat!) : undefined;
    const cards = view.players[this.#seat!]?.hand ?? [];
    const hand = this.#hand.render(cards, t('Your hand'), (card) => ({
      name: this.#nameOf(card),
      content: faceOf(card),
      disabled: allowed && !allowed.includes(card),
      piece: card,
    }));
    const bid = (count: string): unknown =>
      html`<button class="button" @click=${() => this.attempt(count)}>${count}</button>`;
    const bids = html`<div class="bids" role="group" aria-labelledby="ask">
      <p id="ask">${t('How many tricks will you take?')}</p>
      ${[...'01234567'].map(bid)}
    </div>`;
    return html`<div class="board">
      <div class="trump">${t('Trumps')} ${cardOf(view.trump, this.#nameOf(view.trump))}</div>
      ${view.players.map((player, seat) => this.#renderSeat(view, player, seat))} ${hand}
      ${this.#mayMove && isBidding(view) ? bids : ''}
    </div>`;
  }

  #renderSeat(view: State, { bid, tricks, score }: Player, seat: number): unknown {
    const [{ length }, { t }] = [view.players, this.language];
    const places = length === 3 ? ['near', 'left', 'right'] : ['near', 'left', 'far', 'right'];
    const place = places[(seat - (this.#seat ?? 0) + length) % length];
    const card = view.trick.find((played) => played.seat === seat)?.card;
    const took = view.trick.length === length && view.turn === seat;
    const tally = t('{tricks} of {bid}', { tricks, bid }) + (+bid === tricks ? ' ✓' : '');
    return html`<p class="seat ${place}" ?data-turn=${this.status!.waiting!.includes(seat)}>
        <span>${this.seatName(seat)}</span>
        <b>${isBidding(view) ? t(bid ? 'Ready' : 'Bidding') : tally}</b>
        <span>${t('{score, plural, one {# point} other {# points}}', { score })}</span>
      </p>
      <div class="played ${place}" ?data-took=${took}>
        ${card && cardOf(card, this.#nameOf(card))}
      </div>`;
  }

  override renderResult({ players }: State): unknown {
    return players.map(({ score }, seat) => scorePill(this.seatName(seat), score));
  }

  override computerPace({ trick, players }: State): number {
    return trick.length === players.length ? 1400 : 600;
  }

  /** Another seat's `move` is secret, so what happened is read from the view. */
  override changed({ cause, after: { view } }: Change<State>): void {
    const [last, { t }] = [view.trick.at(-1), this.language];
    const next = this.#mayMove ? t(isBidding(view) ? 'Your bid.' : 'Your turn.') : '';
    const played = last && { name: this.seatName(last.seat), card: this.#nameOf(last.card) };
    const full = view.trick.length === view.players.length;
    const taken = full ? t('{name} takes the trick.', { name: this.seatName(view.turn) }) : '';
    this.say(`${taken} ${next}`.trim(), false, played && t('{name} played the {card}.', played));
    if (cause === 'move') this.sound.play([[full ? 520 : 300, 0, 80]]);
  }
}
