import { errorOf, refusedAs, refusedBy, type ClientMessage, type Refused } from '#protocol';
import {
  ensure,
  ParlourError,
  phrase,
  randomSeed,
  type GivenOptions,
  type Phrase,
} from 'parlour/core';
import { Attendance } from './attendance.js';
import * as lobby from './lobby.js';
import type { RoomPorts } from './ports.js';
import { viewOfRoom } from './room-view.js';
import { RoundRunner, type RunnerParts } from './round-runner.js';
import { Scheduler, type Cancel } from './scheduler.js';
import type { RoomChange, RoomState, StoredMember, StoredRoom, Visitor } from './state.js';

/** In a quick match's lobby, a player with no connection keeps their place for this share of the usual time. */
const QUICK_AWAY_SHARE = 1 / 12;

/** People, a lobby, and one round after another. It knows no socket and no database. */
export class Room {
  readonly #state: RoomState;
  readonly #options: GivenOptions;
  readonly #ports: RoomPorts;
  readonly #scheduler = new Scheduler((error) => this.#fail(error));
  readonly #attendance = new Attendance(this.#scheduler, (member) => this.#wentForGood(member));
  #round?: RoundRunner;
  #cancelEmpty?: Cancel;
  #activeAt = performance.now();

  constructor({ state, options, deal, moves }: StoredRoom, ports: RoomPorts) {
    this.#state = state;
    this.#options = options;
    this.#ports = ports;
    for (const { id, computer } of lobby.inRoom(state)) if (!computer) this.#expect(id);
    if (state.round) this.#round = new RoundRunner(this.#parts, deal!, moves);
    this.#watchEmptiness();
    this.#watchIdleness();
  }

  /** Gives a visitor's id here, or rejects with why they have none. With `knownOnly`, nobody new comes in. */
  admit(visitor: Visitor, knownOnly?: Refused): Promise<number> {
    return this.#scheduler.ask(() => {
      if (knownOnly && !lobby.memberFor(this.#state, visitor)) throw errorOf(knownOnly);
      const { id } = lobby.admit(this.#state, visitor);
      if (!this.#attendance.isHere(id)) this.#expect(id);
      this.#changed();
      return id;
    });
  }

  connect(member: number): void {
    this.#scheduler.run(async () => {
      if (!this.#memberOf(member))
        return this.#dismiss(
          member,
          this.#state.quick ? 'quick-over' : 'left',
          phrase('You are no longer in this room.'),
        );
      this.#attendance.arrive(member);
      this.#ports.send([member], { type: 'welcome', member });
      this.#tell();
      await this.#round?.setPresent(member, true);
      await this.#round?.show(member);
      await this.#startIfAgreed();
    });
  }

  disconnect(member: number): void {
    this.#scheduler.run(() => {
      if (!this.#attendance.isHere(member)) return;
      this.#expect(member);
      this.#tell();
    });
  }

  hear(id: number, message: ClientMessage): void {
    if (message.type === 'ping') return this.#ports.send([id], { type: 'pong' });
    this.#activeAt = performance.now();
    this.#scheduler.run(async () => {
      const member = this.#memberOf(id);
      try {
        if (member) await this.#obey(member, message);
      } catch (error) {
        if (!(error instanceof ParlourError) || error.code !== 'not-allowed') throw error;
        this.#ports.send([id], { type: 'refused', ...refusedBy(error) });
      }
    });
  }

  close(): void {
    this.#scheduler.stop();
    this.#round?.close();
  }

  get #parts(): RunnerParts {
    return {
      room: this.#state,
      ports: this.#ports,
      scheduler: this.#scheduler,
      attendance: this.#attendance,
      changed: (results) => this.#changed({ results }),
    };
  }

  #memberOf(id: number): StoredMember | undefined {
    return this.#state.members.find((member) => member.id === id && !member.left);
  }

  async #obey(member: StoredMember, message: ClientMessage): Promise<void> {
    const state = this.#state;
    const allow = (holds: unknown, refusal: Phrase): void => ensure(holds, refusal, 'not-allowed');
    const inLobby = (): void => allow(!state.round, phrase('That can be done only in the lobby.'));
    const betweenRounds = (): void =>
      allow(state.round?.ending, phrase('That can be done only after a game.'));
    const leads = (): boolean => member.id === lobby.leadOf(state, this.#attendance.isGone);
    const asLead = (): void => allow(leads(), phrase('Only the room’s maker can do that.'));
    const notQuick = (): void =>
      allow(!state.quick, phrase('A quick match is the same for everyone.'));

    switch (message.type) {
      case 'move':
      case 'moves':
      case 'sync':
        return this.#round?.hear(member.id, message);
      case 'take-seat':
        return this.#round?.setPresent(member.id, true);
      case 'replay':
        betweenRounds();
        return this.#round!.show(member.id, message.member);
      case 'leave':
        return this.#remove(member, 'left', phrase('You have left the room.'));
      case 'remove': {
        notQuick();
        asLead();
        const other = this.#memberOf(message.member);
        allow(other && other !== member, phrase('They are not in this room.'));
        const atTable = this.#round?.inPlay && !lobby.isRace(state);
        allow(
          !atTable || !state.round!.players.includes(other!.id),
          phrase('A table plays to its end.'),
        );
        other!.removed = !other!.computer;
        return this.#remove(other!, 'removed', phrase('The room’s maker has removed you.'));
      }
      case 'start':
        inLobby();
        asLead();
        return this.#start();
      case 'stop':
        notQuick();
        asLead();
        allow(lobby.isRace(state), phrase('A table plays to its end.'));
        return this.#round?.end('stopped');
      case 'rematch':
        betweenRounds();
        if (lobby.isRace(state) && !state.quick && leads()) return this.#rematch();
        member.wantsRematch = true;
        break;
      case 'lobby':
        betweenRounds();
        asLead();
        this.#backToLobby();
        break;
      case 'watch':
        inLobby();
        notQuick();
        member.watches = message.watches;
        break;
      case 'set':
        inLobby();
        notQuick();
        asLead();
        lobby.changeSettings(state, message);
        break;
      case 'add-computer':
        inLobby();
        asLead();
        lobby.addComputer(state);
    }
    this.#changed();
    await this.#startIfAgreed();
  }

  /** A quick match starts when it is full, and a rematch when all who are left want it. */
  async #startIfAgreed(): Promise<void> {
    const state = this.#state;
    const { isGone } = this.#attendance;
    const players = lobby.lineUp(state);
    const people = players.filter(({ computer }) => !computer);
    if (!state.round) {
      if (!state.paired) return;
      if (players.length < lobby.capacityOf(state)) this.#endQuickMatch();
      else if (people.every(({ id }) => this.#attendance.isHere(id))) await this.#start();
    } else if (state.round.ending && (state.quick || !lobby.isRace(state))) {
      const asked = people.filter(({ id }) => !isGone(id));
      if (asked.length && asked.every(({ wantsRematch }) => wantsRematch)) await this.#rematch();
    }
  }

  async #rematch(): Promise<void> {
    const state = this.#state;
    const { players } = state.round!;
    const missing = ({ id, computer }: StoredMember): boolean =>
      !computer && (!players.includes(id) || this.#attendance.isGone(id));
    if (state.quick && state.members.some(missing)) return this.#endQuickMatch();
    this.#backToLobby();
    const changedTable = !lobby.isRace(state) && lobby.lineUp(state).some(missing);
    if (changedTable || lobby.faultOfLineUp(state)) this.#changed();
    else await this.#start();
  }

  /** Nobody new can come to a quick match that had its players, so those who are left must look again. */
  #endQuickMatch(): void {
    const people = lobby.inRoom(this.#state);
    for (const member of people) member.left = true;
    this.#backToLobby();
    this.#ports.store({ state: this.#state });
    for (const { id } of people) {
      this.#attendance.forget(id);
      this.#dismiss(id, 'quick-over', phrase('The other player has gone.'));
    }
    this.#watchEmptiness();
  }

  #backToLobby(): void {
    this.#round?.close();
    this.#round = this.#state.round = undefined;
    for (const member of this.#state.members) member.wantsRematch = undefined;
  }

  async #start(): Promise<void> {
    const state = this.#state;
    const fault = lobby.faultOfLineUp(state);
    ensure(!fault, fault!, 'not-allowed');
    const { changes } = state.layouts.find(({ seats }) => seats === state.seats)!;
    const deal = await this.#ports.referee('deal', { ...this.#options, ...changes }, randomSeed());
    state.round = {
      id: randomSeed(),
      players: lobby.lineUp(state).map(({ id }) => id),
      time: -this.#ports.times.countdown,
      order: deal.result.order,
      standIns: [],
    };
    state.rounds++;
    state.paired = state.quick;
    this.#round = new RoundRunner(this.#parts, deal, []);
    this.#changed({ deal });
  }

  async #remove(member: StoredMember, code: string, why: Phrase): Promise<void> {
    member.left = true;
    this.#attendance.forget(member.id);
    this.#changed();
    this.#dismiss(member.id, code, why);
    await this.#round?.setPresent(member.id, false);
    await this.#startIfAgreed();
  }

  #dismiss(member: number, code: string, why: Phrase): void {
    this.#ports.send([member], { type: 'closed', ...refusedAs(code, why) });
  }

  #expect(member: number): void {
    const { quick, rounds } = this.#state;
    this.#attendance.expect(
      member,
      this.#ports.times.away * (quick && !rounds ? QUICK_AWAY_SHARE : 1),
    );
  }

  async #wentForGood(id: number): Promise<void> {
    const member = this.#memberOf(id)!;
    if (this.#state.quick && !this.#state.round) member.left = true;
    this.#changed();
    await this.#round?.setPresent(id, false);
    await this.#startIfAgreed();
  }

  #changed(change: RoomChange = {}): void {
    this.#activeAt = performance.now();
    this.#round?.stampTime();
    this.#ports.store({ ...change, state: this.#state });
    this.#tell();
  }

  #tell(): void {
    this.#round?.stampTime();
    const room = viewOfRoom(this.#state, this.#attendance);
    this.#ports.send(this.#attendance.here, { type: 'room', room });
    this.#watchEmptiness();
  }

  /** A round goes on with nobody there, so that going away never stops a clock. */
  #watchEmptiness(): void {
    const { times, done } = this.#ports;
    const round = this.#round;
    this.#cancelEmpty?.();
    if (this.#attendance.here.length) return;
    this.#cancelEmpty = round?.inPlay
      ? this.#scheduler.after(times.abandoned, () => round.end('abandoned'))
      : this.#scheduler.after(times.empty, done);
  }

  #watchIdleness(): void {
    const left = this.#activeAt + this.#ports.times.idle - performance.now();
    if (left > 0) return void this.#scheduler.after(left, () => this.#watchIdleness());
    for (const member of this.#attendance.here)
      this.#dismiss(member, 'idle', phrase('Nothing has happened here for a long time.'));
    this.#ports.done();
  }

  /** The cause may hold a secret, so the players learn only that the rules failed. */
  #fail(error: unknown): void {
    this.#ports.failed(error);
    if (this.#round?.inPlay) return void this.#round.end('failed');
    const why = phrase('The game’s rules failed. The server’s log has the cause.');
    this.#ports.send(this.#attendance.here, { type: 'refused', ...refusedAs('rules-failed', why) });
  }
}
