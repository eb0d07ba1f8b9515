import type { Cancel, Scheduler } from './scheduler.js';

/** Who has a connection, who is away, and who has been away so long that they are gone. */
export class Attendance {
  readonly #here = new Set<number>();
  readonly #away = new Map<number, Cancel>();
  readonly #scheduler: Scheduler;
  readonly #wentForGood: (member: number) => unknown;

  constructor(scheduler: Scheduler, wentForGood: (member: number) => unknown) {
    this.#scheduler = scheduler;
    this.#wentForGood = wentForGood;
  }

  get here(): number[] {
    return [...this.#here];
  }

  isHere(member: number): boolean {
    return this.#here.has(member);
  }

  readonly isGone = (member: number): boolean => !this.#here.has(member) && !this.#away.has(member);

  arrive(member: number): void {
    this.forget(member);
    this.#here.add(member);
  }

  /** Gives a member this long to connect. */
  expect(member: number, ms: number): void {
    this.forget(member);
    const giveUp = (): unknown => (this.#away.delete(member), this.#wentForGood(member));
    this.#away.set(member, this.#scheduler.after(ms, giveUp));
  }

  forget(member: number): void {
    this.#away.get(member)?.();
    this.#away.delete(member);
    this.#here.delete(member);
  }
}
