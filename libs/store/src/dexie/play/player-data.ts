import { GIVEN_UP, GUEST, type Claim, type Round } from '#protocol';
import type { Kept, NewMoves, OwnSlot, PlayerData, ReplacedProgress } from '../../player-data.js';
import { startingWith, type Database } from '../database.js';
import { ROUNDS } from '../tables.js';
import { adoptGuestTry } from './guest-tries.js';
import { asPlayer, finishLeftWrites, writeDurably } from './journal.js';
import { holderOf, moveRound, readRound, takeRound, type HeldSlot } from './saved-rounds.js';

/** The first release cut a slot's name off at this length. */
const CUT_SLOT_LENGTH = 2000;

export class DexiePlayerData implements PlayerData {
  readonly #db: Database;

  constructor(
    db: Database,
    readonly userId: string,
    readonly name?: string,
  ) {
    this.#db = db;
  }

  async kept(game: string): Promise<Kept> {
    return (await this.#db.settings.get([this.userId, game])) ?? { settings: {} };
  }

  update(game: string, change: (kept: Kept) => Partial<Kept>): Promise<Kept> {
    const { userId } = this;
    return asPlayer(this.#db, userId, ['settings'], async () => {
      const old = await this.kept(game);
      const before = {
        settings: JSON.stringify(old.settings),
        progress: JSON.stringify(old.progress),
      };
      const row = { ...old, ...change(old), userId, game };
      await this.#db.settings.put(row);
      for (const kind of ['settings', 'progress'] as const)
        if (JSON.stringify(row[kind]) !== before[kind])
          await this.#db.noteChange?.({ kind, userId, game });
      return row;
    });
  }

  async keepSettings(game: string, settings: Kept['settings']): Promise<void> {
    await this.update(game, (old) => ({ settings: { ...old.settings, ...settings } }));
  }

  replaceProgress(game: string, expected: unknown, next: unknown): Promise<ReplacedProgress> {
    const held = this.#held({ game, slot: '', holder: '' });
    return writeDurably(this.#db, 'progress', held, expected, next);
  }

  async bests(game: string): Promise<Record<string, number>> {
    const standings = await startingWith(this.#db.standings, [this.userId, game]).toArray();
    return Object.fromEntries(
      standings.flatMap(({ board, best }) => (best ? [[board, best.score]] : [])),
    );
  }

  async dailyTry(game: string, date: string): Promise<{ date: string; id: string } | undefined> {
    const first = await this.#db.dailyTries.get([this.userId, game, date]);
    return first && { date, id: first.roundId };
  }

  async mayRankDaily(game: string, date: string): Promise<boolean> {
    const first = await this.#db.dailyTries.get([this.userId, game, date]);
    if (!first) return true;
    return (
      !first.finished && first.roundId !== GIVEN_UP && !(await this.#db.pending.get(first.roundId))
    );
  }

  async giveUpDaily(game: string, date: string): Promise<void> {
    const { userId } = this;
    await asPlayer(this.#db, userId, ROUNDS, async () => {
      if (!(await this.mayRankDaily(game, date))) return;
      await this.#db.dailyTries.put({ userId, game, date, roundId: GIVEN_UP, finished: false });
      await this.#db.noteChange?.({ kind: 'daily', userId, game, id: date });
    });
  }

  async open(
    own: OwnSlot,
    isLive?: (holder: string) => Promise<boolean>,
  ): Promise<{ saved?: Round; elsewhere?: true }> {
    const [db, held] = [this.#db, this.#held(own)];
    await finishLeftWrites(db);
    const holder = await holderOf(db, held);
    if (holder && holder !== own.holder && (await isLive?.(holder)))
      return { saved: await readRound(db, held), elsewhere: true };
    const cut = { ...held, slot: held.slot.slice(0, CUT_SLOT_LENGTH) };
    // A slot with no round is not written to, so that a game opens on a full disk.
    if (holder === undefined && cut.slot === held.slot) return {};
    return asPlayer(db, this.userId, ROUNDS, async () => {
      if (holder === undefined) await moveRound(db, cut, held);
      return { saved: await takeRound(db, held) };
    });
  }

  save(own: OwnSlot, round: Round | null): Promise<boolean> {
    return writeDurably(this.#db, 'save', this.#held(own), round, Date.now());
  }

  append(own: OwnSlot, moves: NewMoves): Promise<boolean> {
    return writeDurably(this.#db, 'append', this.#held(own), moves);
  }

  finish(own: OwnSlot, claim: Claim): Promise<string> {
    return writeDurably(this.#db, 'finish', this.#held(own), claim, Date.now());
  }

  adoptGuestRound(own: OwnSlot): Promise<boolean> {
    const [db, held] = [this.#db, this.#held(own)];
    const guests = { ...held, userId: GUEST };
    return asPlayer(db, this.userId, ['device', ...ROUNDS], async () => {
      const date = (await readRound(db, guests))?.record.daily;
      if (date) await adoptGuestTry(db, this.userId, own.game, date);
      return moveRound(db, guests, held);
    });
  }

  #held(own: OwnSlot): HeldSlot {
    return { ...own, userId: this.userId };
  }
}
