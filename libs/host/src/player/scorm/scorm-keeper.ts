import { wasHelped } from '#protocol';
import { phrase, type GameSet, type Phrase } from 'parlour/core';
import type { Round } from 'parlour/sdk';
import type { Keeper, Try } from '../keeper.js';
import { interactionOf, isBetter, scoreOf, statusOf } from './grade.js';
import { succeeded, timespan, type ScormApi } from './lms.js';
import { packRound, unpackRound } from './suspend-data.js';

/** A platform may hold up the page while it commits, so moves are not sent one by one. */
const COMMIT_DELAY = 5000;

const numberIn = (text: string): number | undefined =>
  Number.isFinite(parseFloat(text)) ? parseFloat(text) : undefined;

/** Keeps play in a learning platform, and nothing in the browser, which other pupils may share. */
export class ScormKeeper implements Keeper {
  readonly tries: Try[] = [];
  reports = true;
  note: Phrase[] = [];
  round?: Round;
  readonly #api: ScormApi;
  readonly #set: GameSet;
  readonly #passMark?: number;
  readonly #counts: boolean;
  readonly #openedAt = performance.now();
  #status: string;
  #best?: number;
  #interactions: number;
  /** The round of which the platform has some moves, if not all. */
  #suspended?: string;
  #timer?: ReturnType<typeof setTimeout>;
  #closed = false;

  /** None if the platform refuses to begin. */
  static async open(
    api: ScormApi,
    set: GameSet,
    passMark?: number,
  ): Promise<ScormKeeper | undefined> {
    if (!succeeded(api.LMSInitialize(''))) return;
    const keeper = new ScormKeeper(api, set, passMark);
    keeper.round = await unpackRound(keeper.#get('suspend_data'), set);
    keeper.#suspended = keeper.round?.id;
    return keeper;
  }

  private constructor(api: ScormApi, set: GameSet, passMark?: number) {
    this.#api = api;
    this.#set = set;
    this.#passMark = numberIn(this.#get('student_data.mastery_score')) ?? passMark;
    this.#counts =
      this.#get('core.credit') !== 'no-credit' &&
      !/browse|review/.test(this.#get('core.lesson_mode'));
    this.#status = this.#get('core.lesson_status');
    this.#best = numberIn(this.#get('core.score.raw'));
    this.#interactions = numberIn(this.#get('interactions._count')) ?? 0;
    this.#raiseStatus('incomplete');
    this.#commit();
  }

  async save(round?: Round): Promise<void> {
    this.round = round;
    const packed = round && (await packRound(round, this.#set));
    if (round !== this.round) return;
    // A game that has outgrown the field goes on from the last move that fitted.
    if (!packed && round && round.id === this.#suspended) return;
    this.#suspend(packed);
    this.#timer ??= setTimeout(() => this.#commit(), COMMIT_DELAY);
  }

  finish(finished: Try): void {
    this.tries.push(finished);
    this.round = undefined;
    this.#suspend();
    this.note = this.#grade(finished);
    this.reports = this.#commit();
    if (!this.reports)
      this.note = [phrase('Your course did not take this result. Save it for your teacher.')];
  }

  close(): void {
    if (this.#closed) return;
    this.#commit();
    this.#closed = true;
    this.#api.LMSFinish('');
  }

  /** Gives what to tell the pupil. */
  #grade(finished: Try): Phrase[] {
    if (!this.#counts)
      return [phrase('Your course opened this for a look only, so it keeps no score.')];
    if (wasHelped(finished))
      return [phrase('A game with an undo, a hint or autoplay gets no score in your course.')];
    const score = scoreOf(finished, this.#set);
    const best = Math.max(score, this.#best ?? 0);
    if (best !== this.#best) {
      this.#put('core.score.min', '0');
      this.#put('core.score.max', '100');
      this.#put('core.score.raw', String((this.#best = best)));
    }
    this.#raiseStatus(statusOf(best, this.#passMark));
    for (const entry of finished.report?.items ?? []) {
      const place = `interactions.${this.#interactions++}`;
      for (const [field, value] of Object.entries(interactionOf(entry, new Date(finished.at))))
        this.#put(`${place}.${field}`, value);
    }
    const kept =
      score < best
        ? phrase('This game scored {score} of 100. Your course keeps your best, {best, number}.', {
            score,
            best,
          })
        : phrase('Your course has your score: {score} of 100.', { score });
    return this.#status === 'failed' && this.#passMark
      ? [kept, phrase('You need {score, number} to pass.', { score: this.#passMark })]
      : [kept];
  }

  #raiseStatus(status: string): void {
    if (this.#counts && isBetter(status, this.#status))
      this.#put('core.lesson_status', (this.#status = status));
  }

  #suspend(packed = ''): void {
    this.#suspended = packed ? this.round?.id : undefined;
    this.#put('suspend_data', packed);
  }

  /** With the time and the way out so far, since a closing tab may get no further. */
  #commit(): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const done = !this.#suspended && isBetter(this.#status, 'failed');
    this.#put('core.exit', done ? '' : 'suspend');
    this.#put('core.session_time', timespan(performance.now() - this.#openedAt));
    return !this.#closed && succeeded(this.#api.LMSCommit(''));
  }

  #get(name: string): string {
    return String(this.#api.LMSGetValue(`cmi.${name}`) ?? '');
  }

  #put(name: string, value: string): void {
    if (!this.#closed) this.#api.LMSSetValue(`cmi.${name}`, value);
  }
}
