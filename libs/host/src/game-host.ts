import { bareResult, isPostponed, PORTAL, type Claim, type Verifier } from '#protocol';
import type { KeptScore, OwnSlot, Play, PlayerData, ReplacedProgress } from '#store';
import {
  calendarDate,
  ParlourError,
  phrase,
  phraseOf,
  randomSeed,
  type GameRecord,
  type Result,
} from 'parlour/core';
import type { Host, HostNews, Outcome } from 'parlour/sdk';
import * as messages from './messages.js';
import { parseMessage } from './messages.js';
import { isLive, SlotHolder } from './slot-holder.js';

export interface GameHostOptions {
  play: Play;
  /** The one game that it serves, whichever id a caller gives. */
  game: string;
  /** The slot to use for the one that the game names. */
  slotOf(named: string): string;
  verifier(rulesUrl?: string): Verifier;
  /** For a game without rules, whose bare score is all there is: which way it ranks. */
  ranking?: Result['order'];
  offerOptions?: boolean;
  kept?(score: KeptScore, record?: GameRecord): void;
  failed(error: unknown): void;
}

/** The host context, with what the page around a game tells it. */
export interface GameHost extends Required<
  Omit<Host, 'readFile' | 'saveFile' | 'attach' | 'playOnline'>
> {
  /** Takes a `game-end` event's detail, which is all that a game without the SDK needs to give. */
  ended(detail: unknown): Promise<void>;
  /** For a frame, which cannot send `updateProgress` its function. */
  replaceProgress(expected: unknown, next: unknown): Promise<ReplacedProgress>;
  /** The guest has signed in. Their round goes with them. */
  signedIn(): void;
  /** The game has left the page. */
  close(): void;
}

/** The host context of one game on one page, over the current player's data. */
export function createGameHost({
  play,
  game,
  slotOf,
  verifier,
  ranking,
  offerOptions,
  kept,
  failed,
}: GameHostOptions): GameHost {
  let opened: Promise<PlayerData> | undefined;
  let listener: ((news: HostNews) => void) | undefined;
  /** The slot last used, and its name among the tabs of this browser. */
  let own: OwnSlot | undefined;
  let slotName: string | undefined;
  /** Whether the game tells its player of another tab itself. */
  let tellsOfTabs = false;
  let reportsRounds = false;
  const holder = new SlotHolder((taken) => taken === slotName && listener?.({ kind: 'taken' }));

  async function withData<Answer>(work: (data: PlayerData) => Promise<Answer>): Promise<Answer> {
    const open = (): Promise<PlayerData> => play.current();
    try {
      // A database that failed to open is tried again, since a lost connection can come back.
      return await work(await (opened = opened?.catch(open) ?? open()));
    } catch (error) {
      failed(error);
      throw error;
    }
  }

  function use({ userId }: PlayerData, named: unknown): OwnSlot {
    const slot = slotOf(parseMessage('slot', messages.slot, named));
    slotName = JSON.stringify([play.name, userId, game, slot]);
    return (own = { game, slot, holder: holder.id });
  }

  async function tellKept(data: PlayerData, outcome?: Outcome): Promise<void> {
    const changes = {
      bests: await data.bests(game),
      dailyTry: await data.dailyTry(game, calendarDate()),
    };
    listener?.({ kind: 'kept', changes, outcome });
  }

  /** The round is stored first, so that no failure of its check can lose it. */
  async function keepResult(data: PlayerData, slot: OwnSlot, claim: Claim): Promise<void> {
    const id = await data.finish(slot, claim);
    const score = await play.check(id, verifier(claim.rulesUrl)).catch((error: Error) => {
      if (!isPostponed(error)) throw error;
      failed(
        new ParlourError(
          'not-checked',
          phrase('Your game is kept, and gets its score once it can be checked. {cause}', {
            cause: phraseOf(error),
          }),
        ),
      );
    });
    if (!score) return;
    kept?.(score, claim.record);
    await tellKept(data, { id: claim.id, ranked: score.ranked, newBest: score.newBest });
  }

  const withProgress = (progress: unknown): { progress: unknown } => ({
    progress: parseMessage('progress', messages.smallJson, progress),
  });

  return {
    open(_, named, ifFree) {
      holder.enter();
      tellsOfTabs ||= !!ifFree;
      return withData(async (data) => {
        const slot = await data.open(use(data, named), ifFree ? isLive : undefined);
        if (slot.saved && !slot.elsewhere) holder.announce(slotName!);
        const [{ settings, progress }, shared, bests, dailyTry] = await Promise.all([
          data.kept(game),
          data.kept(PORTAL),
          data.bests(game),
          data.dailyTry(game, calendarDate()),
        ]);
        const { muted } = shared.settings;
        return {
          ...slot,
          player: data.name,
          settings: { ...settings, muted },
          progress,
          bests,
          dailyTry,
          offerOptions,
        };
      });
    },

    save: (_, named, given) =>
      withData(async (data) => {
        const round = given === null ? null : parseMessage('saved game', messages.round, given);
        // A game that saves without having asked for its slot takes it.
        if (!own) await data.open(use(data, named));
        if (await data.save(use(data, named), round && { id: round.id, record: round.record })) {
          if (round) holder.announce(slotName!);
          if (round?.record.daily) await tellKept(data);
        } else if (tellsOfTabs) {
          listener?.({ kind: 'taken' });
        } else {
          throw new ParlourError(
            'elsewhere',
            phrase(
              'This game is not being saved, since it is open in another tab or has another round saved.',
            ),
          );
        }
      }),

    append: (_, named, moves) =>
      withData((data) =>
        data.append(use(data, named), parseMessage('moves', messages.newMoves, moves)),
      ),

    keep: (_, changes) =>
      withData(async (data) => {
        const { settings: { muted, ...settings } = {}, progress } = parseMessage(
          'settings',
          messages.changes,
          changes,
        );
        // Sound is on or off for all games together.
        if (typeof muted === 'boolean') await data.keepSettings(PORTAL, { muted });
        await data.update(game, (old) => ({
          settings: parseMessage('settings', messages.settings, { ...old.settings, ...settings }),
          ...(progress !== undefined && { progress }),
        }));
      }),

    updateProgress: (_, change) =>
      withData(
        async (data) =>
          (await data.update(game, (old) => withProgress(change(old.progress ?? undefined))))
            .progress,
      ),

    replaceProgress: (expected, next) =>
      withData((data) => data.replaceProgress(game, expected, withProgress(next).progress)),

    finish(_, named, round, rulesUrl) {
      reportsRounds = true;
      return withData((data) => {
        const { id, record, result } = parseMessage('result', messages.round, round);
        const claim = { id, game, record, score: result?.score, fallback: result, rulesUrl };
        return keepResult(data, use(data, named), claim);
      });
    },

    async ended(detail) {
      // A game on the SDK fires this event too, beside its call of `finish`.
      if (reportsRounds) return;
      await withData((data) => {
        const { score, record: given } = parseMessage('game-end event', messages.ending, detail);
        const record =
          ranking || !given ? undefined : parseMessage('record', messages.record, given);
        const fallback = ranking && bareResult(score, ranking);
        return keepResult(data, own ?? use(data, ''), {
          id: randomSeed(),
          game,
          record,
          score,
          fallback,
        });
      });
    },

    subscribe(_, hear) {
      holder.enter();
      listener = hear;
      return () => {
        holder.leave();
        listener = undefined;
      };
    },

    signedIn() {
      opened = play.current().then(async (data) => {
        if (own) await data.adoptGuestRound(own);
        return data;
      });
      opened.catch(failed);
      listener?.({ kind: 'signed-in' });
    },

    close: () => holder.leave(),
  };
}
