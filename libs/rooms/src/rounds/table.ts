import type { Ending, GameMessage } from '#protocol';
import { ensure, phrase, waitingSeats } from 'parlour/core';
import type { Cancel } from '../scheduler.js';
import type { TableOutcome } from '../state.js';
import { unfinishedAs, type Conclusion, type Round, type RoundSetting } from './round.js';
import { refuse, ServedMatch, type Audience } from './served-match.js';

/** One match for several seats, with turn clocks and the computer's moves. */
export class Table implements Round {
  readonly #setting: RoundSetting;
  readonly #match: ServedMatch;
  /** The game time at which each seat's clock runs out. */
  #deadlines: (number | null)[] = [];
  /** The seats whose time ran out. The computer makes this move even if their player is back. */
  readonly #overdue = new Set<number>();
  readonly #thinking = new Set<number>();
  #forfeited?: number;
  #cancelTimer?: Cancel;
  #over = false;

  constructor(setting: RoundSetting) {
    const { players, room } = setting;
    this.#setting = setting;
    this.#match = new ServedMatch(setting, 0, {
      seats: players.map(({ name, computer }) => ({ name, bot: computer ? room.bot : undefined })),
      audience: () => this.#audience(),
      stepped: (mover) => this.#setClocks(mover),
    });
  }

  async begin(): Promise<void> {
    const { state, now } = this.#setting;
    this.#over = !!state.ending;
    await this.#match.begin(now());
    await this.#goOn();
  }

  show(member: number, whose?: number): Promise<void> {
    return this.#match.show(member, this.#seatOf(member), whose !== undefined);
  }

  async hear(member: number, message: GameMessage): Promise<void> {
    ensure(message.type === 'move', 'This game takes one move at a time.', 'not-allowed');
    const seat = this.#seatOf(member);
    const time = await this.#catchUp();
    if (seat === null || this.#over)
      return this.#match.decline(
        member,
        seat,
        message,
        refuse(this.#over ? 'game-over' : 'onlooker'),
      );
    await this.setPresent(member, true);
    if (this.#overdue.has(seat)) this.#match.decline(member, seat, message, refuse('stand-in'));
    else await this.#match.hear(member, seat, message, time);
    await this.#goOn();
  }

  async setPresent(member: number, here: boolean): Promise<void> {
    const { state, changed } = this.#setting;
    const seat = this.#seatOf(member);
    if (seat === null || this.#over || here !== state.standIns.includes(member)) return;
    if (here) {
      state.standIns = state.standIns.filter((other) => other !== member);
      changed();
      // Their clock starts, and everyone is shown it.
      await this.#match.begin(0);
      for (const each of this.#setting.attendance.here) await this.show(each);
    } else {
      await this.#replace(seat);
    }
    await this.#goOn();
  }

  async conclude(ending: Ending): Promise<Conclusion> {
    const { players } = this.#setting;
    this.#over = true;
    this.#cancelTimer?.();
    if (ending !== 'played' && ending !== 'forfeit') return { placings: [] };
    const { scores } = this.#match.last.status;
    const counted = players.map((_, seat) =>
      seat === this.#forfeited ? -Infinity : (scores[seat] ?? 0),
    );
    const places = counted.map((own) => counted.filter((other) => other > own).length + 1);
    const shared = places.filter((place) => place === 1).length > 1;
    const outcomeOf = (seat: number): TableOutcome =>
      places[seat] > 1 ? 'loss' : shared ? 'draw' : 'win';
    return {
      placings: players.map(({ id: member }, seat) => ({
        member,
        place: places[seat],
        score: scores[seat] ?? 0,
        unit: '',
        ...(seat === this.#forfeited && unfinishedAs(phrase('Forfeited'))),
      })),
      outcomes: players.map((member, seat) => ({ member, outcome: outcomeOf(seat) })),
    };
  }

  close(): void {
    this.#over = true;
    this.#cancelTimer?.();
    this.#match.close();
  }

  #seatOf(member: number): number | null {
    const seat = this.#setting.state.players.indexOf(member);
    return seat < 0 ? null : seat;
  }

  #audience(): Audience {
    const audience: Audience = new Map();
    for (const member of this.#setting.attendance.here) {
      const seat = this.#seatOf(member);
      audience.set(seat, [...(audience.get(seat) ?? []), member]);
    }
    return audience;
  }

  #isComputers(seat: number): boolean {
    const { id, computer } = this.#setting.players[seat];
    return computer || this.#overdue.has(seat) || this.#setting.state.standIns.includes(id);
  }

  /** A seat's clock starts when it comes to move, and again after each move of its own. */
  #setClocks(mover?: number): (number | null)[] {
    const { players, room, now } = this.#setting;
    const waiting = waitingSeats(this.#match.last.status);
    for (const seat of this.#overdue)
      if (seat === mover || !waiting.includes(seat)) this.#overdue.delete(seat);
    return (this.#deadlines = players.map((_, seat) => {
      if (!room.turnSeconds || !waiting.includes(seat) || this.#isComputers(seat)) return null;
      return (seat !== mover && this.#deadlines[seat]) || now() + room.turnSeconds * 1000;
    }));
  }

  /** Fires all that is due, and gives the time that a move would be made at. */
  async #catchUp(): Promise<number> {
    const time = this.#setting.now();
    if (this.#over) return time;
    await this.#match.catchUp(time);
    for (const [seat, deadline] of this.#deadlines.entries()) {
      if (deadline === null || deadline > time || this.#over) continue;
      this.#overdue.add(seat);
      await this.#replace(seat);
    }
    return time;
  }

  async #replace(seat: number): Promise<void> {
    const { room, state, changed, end } = this.#setting;
    this.#deadlines[seat] = null;
    if (room.bot) {
      state.standIns.push(state.players[seat]);
      changed();
    } else {
      this.#forfeited = seat;
      await end('forfeit');
    }
  }

  /** Ends the round if its match is over, and else waits for whatever comes next. */
  async #goOn(): Promise<void> {
    const { scheduler, now, end } = this.#setting;
    const { status, due } = this.#match.last;
    if (this.#over) return;
    if (status.over) return end('played');
    for (const seat of waitingSeats(status)) if (this.#isComputers(seat)) this.#think(seat);
    const next = Math.min(due ?? Infinity, ...this.#deadlines.map((time) => time ?? Infinity));
    this.#cancelTimer?.();
    if (next < Infinity)
      this.#cancelTimer = scheduler.after(next - now(), () =>
        this.#catchUp().then(() => this.#goOn()),
      );
  }

  /** The room goes on while the bot thinks. */
  #think(seat: number): void {
    const { scheduler, ports, room } = this.#setting;
    if (this.#thinking.has(seat)) return;
    this.#thinking.add(seat);
    scheduler.after(ports.times.pace, () => {
      if (this.#over) return;
      const seen = this.#match.last.time;
      const { record, moves } = this.#match;
      const count = moves.length;
      const thought = ports.referee('think', record, seat, room.bot!);
      const stillHolds = (): boolean => moves.length === count && this.#match.last.time === seen;
      const play = (): void =>
        scheduler.run(async () => {
          if (!this.#over) await this.#playForComputer(seat, await thought, stillHolds);
        });
      thought.then(play, play);
    });
  }

  async #playForComputer(seat: number, moves: string[], stillHolds: () => boolean): Promise<void> {
    const match = this.#match;
    const time = await this.#catchUp();
    const toMove = (): boolean =>
      !this.#over && this.#isComputers(seat) && waitingSeats(match.last.status).includes(seat);
    this.#thinking.delete(seat);
    if (stillHolds() && toMove()) {
      // A bot may wait, but only for something that will happen.
      const mayWait = match.last.due !== null || waitingSeats(match.last.status).length > 1;
      ensure(moves.length || mayWait, 'The bot chose no move.', 'game-failed');
      for (const move of moves) {
        const refusal = toMove() && (await match.play(move, seat, time));
        if (!refusal) continue;
        ensure(move !== moves[0], `The bot played "${move}": ${refusal.message}`, 'game-failed');
        break;
      }
    }
    await this.#goOn();
  }
}
