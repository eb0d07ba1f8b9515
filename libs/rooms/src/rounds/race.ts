import { DRIFT_MS, placeRacers, type Ending, type GameMessage, type Racer } from '#protocol';
import { ensure, phrase, type Result } from 'parlour/core';
import type { Cancel } from '../scheduler.js';
import { replayStream } from './replay-stream.js';
import { unfinishedAs, type Conclusion, type Round, type RoundSetting } from './round.js';
import { refuse, ServedMatch } from './served-match.js';

/** Standings go out this often, and less often in a large race, so that each player's share stays small. */
const STANDINGS_MS = { least: 250, perRacer: 15 };

/** A crash sets the race's clock back by no more than this. */
const KEEP_TIME_MS = 2000;

const NOT_FINISHED = phrase('Not finished');

/** A game that the race's end stopped is listed with how far it came, and is never ranked. */
function cutShort(result: Result): Result {
  const { score, unit, order, unfinished } = result;
  const reached =
    order === 'high' && unit !== 'ms'
      ? phrase('Stopped at a score of {score}', { score })
      : NOT_FINISHED;
  return { ...result, rankable: false, ...(!unfinished && unfinishedAs(reached)) };
}

/** The same deal for each player, in a match of their own. */
export class Race implements Round {
  readonly #setting: RoundSetting;
  readonly #matches: ServedMatch[];
  readonly #cancels: Cancel[] = [];
  /** Each racer as they were last sent, as JSON. */
  readonly #sent: string[] = [];
  #cancelStandings?: Cancel;
  #over = false;

  constructor(setting: RoundSetting) {
    const { players, attendance, deal } = setting;
    this.#setting = setting;
    this.#matches = players.map(
      ({ id, name }, index) =>
        new ServedMatch(setting, index, {
          seats: [{ name }],
          audience: () => new Map(attendance.isHere(id) && !deal.realTime ? [[0, [id]]] : []),
        }),
    );
  }

  async begin(): Promise<void> {
    const { state } = this.#setting;
    this.#over = !!state.ending;
    for (const match of this.#matches)
      await match.begin(this.#over ? Math.min(state.time, this.#limit) : this.#settled);
    if (this.#over) return;
    for (const index of this.#matches.keys()) this.#awaitDeadline(index);
    await this.#tick();
  }

  async show(member: number, whose?: number): Promise<void> {
    const { state, deal, ports, now } = this.#setting;
    const match = this.#matches[state.players.indexOf(whose ?? member)];
    if (!this.#over) this.#sendStandings([member], this.#racers);
    if (!match) return;
    if (this.#over || !deal.realTime) await match.show(member, 0, whose !== undefined);
    else
      ports.send([member], { type: 'stream', round: state.id, record: match.record, now: now() });
  }

  async hear(member: number, message: Exclude<GameMessage, { type: 'sync' }>): Promise<void> {
    const { state, deal, ports, now } = this.#setting;
    const index = state.players.indexOf(member);
    const match = this.#matches[index];
    ensure(match, phrase('You are watching this race.'), 'not-allowed');
    ensure(
      deal.realTime === (message.type === 'moves'),
      'This game’s moves are not sent that way.',
      'not-allowed',
    );
    const wasOver = match.last.status.over;
    if (message.type === 'move') {
      const time = now();
      if (this.#over || time >= this.#limit)
        return match.decline(member, 0, message, refuse('game-over'));
      await match.catchUp(time);
      await match.hear(member, 0, message, time);
      this.#awaitDeadline(index);
    } else if (!this.#over && !wasOver) {
      const moves = message.moves.filter(([at]) => at <= this.#limit);
      const time = Math.min(message.time, this.#limit);
      const fault = await replayStream(match, { ...message, moves, time }, now());
      if (fault) {
        ports.send([member], { type: 'refused', ...fault });
        const { record } = match;
        ports.send([member], {
          type: 'stream',
          round: state.id,
          record,
          now: now(),
          refused: true,
        });
      }
    }
    if (match.last.status.over && !wasOver) await this.#noteFinish();
  }

  setPresent(): Promise<void> {
    return this.#endIfDone();
  }

  async conclude(ending: Ending): Promise<Conclusion> {
    const { players, state } = this.#setting;
    this.#stop();
    if (ending === 'failed') return { placings: [] };
    const scores: Conclusion['scores'] = [];
    for (const [index, match] of this.#matches.entries()) {
      await match.step([], Math.min(state.time, this.#limit));
      const { over } = match.last.status;
      if (!over && !match.moves.length) continue;
      const { record, results } = await match.sumUp();
      scores.push({
        member: players[index],
        record,
        result: over ? results[0] : cutShort(results[0]),
      });
    }
    const placings = placeRacers(this.#racers, state.order).map(
      ({ member, place, score, unit, unfinished, unfinishedPhrase, endedAt }) => ({
        ...{ member, place, score, unit, unfinished, unfinishedPhrase },
        ...(!unfinished &&
          endedAt === undefined &&
          state.order === 'low' &&
          unfinishedAs(NOT_FINISHED)),
      }),
    );
    return { placings, scores };
  }

  close(): void {
    this.#stop();
    for (const match of this.#matches) match.close();
  }

  get #limit(): number {
    return this.#setting.room.raceSeconds * 1000;
  }

  /** The game time before which no move can still arrive. */
  get #settled(): number {
    const { deal, now } = this.#setting;
    return Math.min(now() - (deal.realTime ? DRIFT_MS.behind : 0), this.#limit);
  }

  get #racers(): Racer[] {
    return this.#matches.map(({ last: { alone, status, time } }, index) => {
      const { score, unit, unfinished, unfinishedPhrase } = alone!.result;
      return {
        ...{
          member: this.#setting.state.players[index],
          score,
          unit,
          unfinished,
          unfinishedPhrase,
        },
        progress: alone!.progress,
        endedAt: status.over ? time : undefined,
        field: this.#setting.deal.realTime ? alone!.field : undefined,
      };
    });
  }

  #stop(): void {
    this.#over = true;
    this.#cancelStandings?.();
    for (const cancel of this.#cancels) cancel?.();
  }

  #awaitDeadline(index: number): void {
    const { scheduler, deal, now } = this.#setting;
    const match = this.#matches[index];
    this.#cancels[index]?.();
    if (deal.realTime || match.last.due === null || match.last.due > this.#limit) return;
    this.#cancels[index] = scheduler.after(match.last.due - now(), async () => {
      await match.catchUp(this.#settled);
      this.#awaitDeadline(index);
      if (match.last.status.over) await this.#noteFinish();
    });
  }

  /** A game may end by its clock, with no move to show for it. So the time is stored. */
  #noteFinish(): Promise<void> {
    this.#setting.keepTime();
    return this.#endIfDone();
  }

  async #endIfDone(): Promise<void> {
    const { state, attendance, end } = this.#setting;
    const finished = this.#matches.map(({ last }) => last.status.over);
    if (this.#over || !state.players.every((id, at) => finished[at] || attendance.isGone(id)))
      return;
    await end(finished.includes(false) ? 'stopped' : 'played');
  }

  async #tick(): Promise<void> {
    const { scheduler, attendance, deal, state, now, keepTime, end } = this.#setting;
    // A game whose player is silent runs on without them.
    if (deal.realTime) for (const match of this.#matches) await match.catchUp(this.#settled);
    const changed = this.#racers.filter((racer, index) => {
      const before = this.#sent[index];
      return before !== (this.#sent[index] = JSON.stringify(racer));
    });
    if (changed.length) this.#sendStandings(attendance.here, changed);
    if (now() - state.time > KEEP_TIME_MS) keepTime();
    if (this.#settled >= this.#limit) return end('time');
    const wait = Math.max(STANDINGS_MS.least, STANDINGS_MS.perRacer * this.#matches.length);
    this.#cancelStandings = scheduler.after(wait, () => this.#tick());
    await this.#endIfDone();
  }

  /** Onlookers see no board. */
  #sendStandings(members: number[], racers: Racer[]): void {
    const { ports, state } = this.#setting;
    const plays = (member: number): boolean => state.players.includes(member);
    ports.send(members.filter(plays), { type: 'standings', racers });
    ports.send(
      members.filter((member) => !plays(member)),
      { type: 'standings', racers: racers.map(({ field, ...racer }) => racer) },
    );
  }
}
