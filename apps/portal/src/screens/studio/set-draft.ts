import { applyEdit, applyEdits, checkEdits, type ItemSet, type SetEdit } from '#protocol';
import { sparingOthers, undoEdits } from '#sets';
import { causeOf, watch, type Sets } from '#store';
import type { Phrase } from 'parlour/core';
import { keepUnsaved, takeLeftEdits, type Unsaved } from './unsaved-edits.js';

/** What one press of Undo takes back. Changes that follow each other under one key are one step. */
interface Step extends Unsaved {
  key?: unknown;
}

const SAVE_AFTER_MS = 300;
const RETRY_AFTER_MS = 4000;
const MOST_STEPS = 200;

/** Of the edits that typing in one cell makes, the last is enough. */
function followedBy(edits: SetEdit[], next: SetEdit[]): SetEdit[] {
  const [last, [first]] = [edits.at(-1), next];
  const sameCell =
    last?.kind === 'cell' &&
    first?.kind === 'cell' &&
    last.item === first.item &&
    last.column === first.column;
  return [...(sameCell ? edits.slice(0, -1) : edits), ...next];
}

/**
 * A set as it is being edited: what the store has, and on top of that the edits that it has yet
 * to take. It outlives its screen, so that saving goes on and Undo still works.
 */
export class SetDraft extends EventTarget {
  set?: ItemSet;
  loaded = false;
  /** Why it cannot be read or saved. */
  problem?: Phrase;
  readonly #sets: Sets;
  #stored?: ItemSet;
  #sending: SetEdit[] = [];
  #waiting: SetEdit[] = [];
  #undo: Step[] = [];
  #redo: Step[] = [];
  #saves = 0;
  #timer?: ReturnType<typeof setTimeout>;
  /** Whether closing the tab now would lose nothing. */
  #kept = true;

  constructor(
    sets: Sets,
    readonly id: string,
  ) {
    super();
    this.#sets = sets;
    addEventListener('beforeunload', (event) => this.#kept || event.preventDefault());
    addEventListener('online', () => this.save());
  }

  get saved(): boolean {
    return !this.#sending.length && !this.#waiting.length;
  }

  get canUndo(): boolean {
    return !!this.#undo.length;
  }

  get canRedo(): boolean {
    return !!this.#redo.length;
  }

  /** The key of the change that Undo would take back. */
  get lastKey(): unknown {
    return this.#undo.at(-1)?.key;
  }

  /** Follows the store, and tells of each change, until the signal. */
  follow(changed: () => void, signal: AbortSignal): void {
    this.addEventListener('change', changed, { signal });
    const stop = watch(
      async () => ({ saves: this.#saves, stored: await this.#sets.read(this.id) }),
      ({ saves, stored }) => {
        // An answer from before the last save would take back what was typed. That save brings another.
        if (saves === this.#saves && !this.#sending.length) this.#show(stored);
        void this.#adoptLeftEdits();
      },
      (error) => this.#tell({ loaded: true, problem: this.set ? this.problem : causeOf(error) }),
    );
    const turned = (): unknown => (document.hidden ? this.save() : this.#adoptLeftEdits());
    document.addEventListener('visibilitychange', turned, { signal });
    signal.addEventListener('abort', () => (stop(), this.save()));
  }

  /** Throws, with nothing changed, for what is past a limit. */
  change(given: SetEdit[], key?: unknown): void {
    if (!given.length) return;
    const undo = this.#make(checkEdits(given));
    const joined = key !== undefined && key === this.lastKey ? this.#undo.pop()!.edits : [];
    this.#undo = [
      ...this.#undo.slice(-MOST_STEPS),
      { key, edits: [...undo, ...joined], madeOn: this.set! },
    ];
    this.#redo = [];
  }

  /** Gives the edits that it made. */
  undo(): SetEdit[] {
    return this.#retrace(this.#undo, this.#redo);
  }

  redo(): SetEdit[] {
    return this.#retrace(this.#redo, this.#undo);
  }

  async save(): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#sending.length || !this.#waiting.length) return;
    [this.#sending, this.#waiting] = [this.#waiting, []];
    try {
      const stored = await this.#sets.edit(this.id, this.#sending);
      this.#sending = [];
      this.#saves++;
      this.problem = undefined;
      this.#show(stored);
      this.#queue([], SAVE_AFTER_MS);
    } catch (error) {
      [this.#sending, this.#waiting] = [[], [...this.#sending, ...this.#waiting]];
      this.problem = causeOf(error);
      this.#queue([], RETRY_AFTER_MS);
    }
  }

  #retrace(from: Step[], to: Step[]): SetEdit[] {
    const step = from.at(-1);
    if (!step) return [];
    const edits = sparingOthers(step.edits, step.madeOn, this.set!);
    to.push({ edits: this.#make(edits), madeOn: this.set! });
    from.pop();
    return edits;
  }

  /** Gives the edits that take these back. */
  #make(edits: SetEdit[]): SetEdit[] {
    const before = this.set!;
    this.set = applyEdits(before, edits);
    this.#queue(edits, SAVE_AFTER_MS);
    return undoEdits(before, edits);
  }

  #queue(edits: SetEdit[], saveAfter: number): void {
    this.#waiting = followedBy(this.#waiting, edits);
    this.#kept = keepUnsaved(this.#stored!, [...this.#sending, ...this.#waiting]);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), saveAfter);
    this.#tell();
  }

  /** A set that was deleted elsewhere stays on show while it has edits to lose. */
  #show(stored?: ItemSet): void {
    this.#stored = stored ?? this.#stored;
    const set = stored
      ? this.#waiting.reduce(applyEdit, stored)
      : this.saved
        ? undefined
        : this.set;
    this.#tell({ set, loaded: true, problem: this.saved ? undefined : this.problem });
  }

  async #adoptLeftEdits(): Promise<void> {
    for (const { edits, madeOn } of this.set ? await takeLeftEdits(this.id) : []) {
      const left = sparingOthers(edits, madeOn, this.set!);
      this.set = left.reduce(applyEdit, this.set!);
      this.#queue(left, 0);
    }
  }

  #tell(changes?: Partial<SetDraft>): void {
    Object.assign(this, changes).dispatchEvent(new Event('change'));
  }
}

const drafts = new Map<string, SetDraft>();

/** This tab's one draft of a set, for this user. */
export function draftOf(sets: Sets, id: string, userId = ''): SetDraft {
  const key = `${userId} ${id}`;
  return drafts.get(key) ?? drafts.set(key, new SetDraft(sets, id)).get(key)!;
}
