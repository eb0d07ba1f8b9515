import { PORTAL, type Desk, type Score, type Verifier } from '#store';
import { randomSeed, type GameRecord, type Result } from 'parlour/core';
import type { Host } from 'parlour/sdk';
import { nullable } from 'valibot';
import * as messages from './messages.js';
import { parseMessage } from './messages.js';

export interface DeskHostOptions {
  /** The one game that it serves, whichever id a caller gives. */
  game: string;
  desk(): Promise<Desk>;
  verifier(rulesUrl?: string): Verifier;
  /** For a game without rules, whose bare score is all there is: which way it ranks. */
  ranking?: Result['order'];
  offerOptions?: boolean;
  kept?(score: Score, record?: GameRecord): void;
  failed(error: unknown): void;
}

export interface DeskHost extends Host {
  /** Takes a `game-end` event's detail, which is all that a game without the SDK needs to give. */
  ended(detail: unknown): Promise<void>;
}

/** The host context of one game, over one player's desk in the store. */
export function createDeskHost({
  game,
  desk: openDesk,
  verifier,
  ranking,
  offerOptions,
  kept,
  failed,
}: DeskHostOptions): DeskHost {
  let opened: Promise<Desk> | undefined;
  let reportsRounds = false;

  async function atDesk<Answer>(work: (desk: Desk) => Promise<Answer>): Promise<Answer> {
    try {
      // A desk that failed to open is tried again, since a lost connection can come back.
      return await work(await (opened = opened?.catch(openDesk) ?? openDesk()));
    } catch (error) {
      failed(error);
      throw error;
    }
  }

  const slotOf = (slot: unknown): string => parseMessage('slot', messages.slot, slot);

  return {
    open: (_, slot) =>
      atDesk(async (desk) => {
        const [own, { settings: shared }, bests, saved] = await Promise.all([
          desk.kept(game),
          desk.kept(PORTAL),
          desk.bests(game),
          desk.saved(game, slotOf(slot)),
        ]);
        return {
          player: desk.name,
          settings: { ...own.settings, muted: shared.muted },
          progress: own.progress,
          bests,
          saved,
          offerOptions,
        };
      }),

    save: (_, slot, round) =>
      atDesk((desk) =>
        desk.save(game, slotOf(slot), parseMessage('saved game', nullable(messages.round), round)),
      ),

    keep: (_, changes) =>
      atDesk(async (desk) => {
        const { settings: { muted, ...settings } = {}, progress } = parseMessage(
          'settings',
          messages.changes,
          changes,
        );
        // Sound is on or off for all games together.
        if (typeof muted === 'boolean') await desk.keep(PORTAL, { settings: { muted } });
        parseMessage('settings', messages.smallJson, {
          ...(await desk.kept(game)).settings,
          ...settings,
        });
        await desk.keep(game, { settings, progress });
      }),

    finish(_, slot, round, rulesUrl) {
      reportsRounds = true;
      return atDesk(async (desk) => {
        const { id, record, result } = parseMessage('result', messages.round, round);
        const claim = { id, game, record, score: result?.score, fallback: result };
        const score = await desk.finish(claim, verifier(rulesUrl), slotOf(slot));
        if (score) kept?.(score, record);
      });
    },

    async ended(detail) {
      // A game on the SDK fires this event too, just beside its call of `finish`.
      await new Promise((resolve) => setTimeout(resolve));
      if (reportsRounds) return;
      await atDesk(async (desk) => {
        const { score, record: given } = parseMessage('game-end event', messages.ending, detail);
        const record =
          ranking || !given ? undefined : parseMessage('record', messages.record, given);
        const fallback = ranking && {
          board: 'all',
          label: 'All games',
          order: ranking,
          unit: 'points',
          score,
          rankable: true,
        };
        const stored = await desk.finish(
          { id: randomSeed(), game, record, score, fallback },
          verifier(),
        );
        if (stored) kept?.(stored, record);
      });
    },
  };
}
