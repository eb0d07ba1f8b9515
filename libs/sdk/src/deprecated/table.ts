/* eslint-disable @typescript-eslint/explicit-function-return-type -- the released types are what holds these to their shape */
import type { GivenOptions, Mark, ParlourError, PlayAnswer } from 'parlour/core';
import type { GameController } from '../controller/game-controller.js';
import type { PlayerContext } from '../host/context.js';
import type { Snapshot } from '../match/match-client.js';
import { roundPhaseOf, shownOf } from '../state/game-state.js';

export type Table<Options, View> = ReturnType<typeof tableOver<Options, View>>;

/** For members whose work the runtime now does by itself. */
const nothing = (..._given: unknown[]): void => {};

/** Gives an object a getter for each of these functions. A write with no setter is ignored. */
function withGetters<Base extends object, Values extends object>(
  base: Base,
  getters: { [Name in keyof Values]: () => Values[Name] },
  setters: { [name: string]: (value: never) => unknown } = {},
): Base & Values {
  for (const name in getters)
    Object.defineProperty(base, name, {
      get: getters[name],
      set: (setters[name] ?? nothing) as typeof nothing,
    });
  return base as Base & Values;
}

export const welcomeOf = ({
  state,
  loader,
}: Pick<GameController, 'state' | 'loader'>): PlayerContext => ({
  ...state.player,
  saved: loader.saved,
});

/** The first release's `table`, over today's controller. */
export function tableOver<Options, View>(controller: GameController<Options, View>) {
  const { local, connection, autosave, layers, computer, fail } = controller;
  const state = () => controller.state;
  const mark = (kind: Mark) => local.mark(kind);
  const pause = (paused: boolean): void => void (paused ? controller.pause() : controller.resume());

  const session = withGetters(
    {
      link: local.worker,
      run: local.run.bind(local),
      start: local.start.bind(local),
      load: local.load.bind(local),
      undo: local.undo.bind(local),
      mark,
      play: (
        move: string,
        seatFor: (now: Snapshot<View>) => number | undefined,
        instant?: number,
      ): Promise<PlayAnswer> => local.play(move, seatFor(local.snapshot!), instant),
    },
    {
      snapshot: () => local.snapshot,
      record: () => local.log,
      time: () => local.time,
      realTime: () => controller.realTime,
      settings: () => state().cosmetic as GivenOptions,
    },
  );

  const playback = withGetters(
    {
      seek: async (moveCount: number, time?: number) =>
        (await controller.openReplay())?.seek(moveCount, time),
      play: async () => (await controller.openReplay())?.play(),
      pause: () => controller.replay?.pause(),
      close: () => void controller.seek(Infinity),
    },
    {
      snapshot: () => state().replay?.snapshot,
      moveCount: () => state().replay?.snapshot.moveCount ?? 0,
      playing: () => !!state().replay?.playing,
      speed: () => state().replay?.speed ?? 1,
    },
    { speed: (speed: number) => controller.replay?.setSpeed(speed) },
  );

  const hostLink = withGetters(
    {
      tell: connection.tell.bind(connection),
      open: (..._given: unknown[]) => controller.loader.askHostAgain(),
      hostConnected: nothing,
      hostDisconnected: nothing,
    },
    {
      host: () => connection.host,
      welcome: () => welcomeOf(controller),
      waiting: () =>
        state().saving === 'on' ? undefined : (connection.opening as Promise<unknown> | undefined),
    },
  );

  const keeper = withGetters(
    {
      begin: nothing,
      finish: nothing,
      saveAtLeisure: () => autosave.save(),
      save: (round?: null) => (round === null ? autosave.clear() : autosave.save()),
      keep({ settings, progress }: Pick<PlayerContext, 'settings' | 'progress'>) {
        if (settings) void connection.tell((host) => host.keep(connection.game, { settings }));
        if (progress !== undefined) void controller.updateProgress(() => progress);
      },
    },
    { slot: () => autosave.slot, newBest: () => !!state().outcome?.newBest },
  );

  return withGetters(
    {
      layers,
      session,
      playback,
      hostLink,
      keeper,
      computer: { link: computer.worker, think: computer.think.bind(computer), follow: nothing },
      hostConnected: nothing,
      hostDisconnected: nothing,
      reconsider: controller.rereadPage.bind(controller),
      inTurn: controller.inOrder.bind(controller),
      newGame: controller.newGame.bind(controller),
      choose: controller.choose.bind(controller),
      load: controller.load.bind(controller),
      undo: () => controller.undo(),
      seek: controller.seek.bind(controller),
      quit: controller.quit.bind(controller),
      play: (move: string, instant?: number) => controller.play(move, undefined, instant),
      pause,
      mark,
      fail,
    },
    {
      looks: () => state().cosmetic,
      fault: (): ParlourError | undefined => state().error,
      shown: () => shownOf(state()),
      paused: () => roundPhaseOf(state()) === 'paused',
      quitted: () => roundPhaseOf(state()) === 'quit',
      live: () => ['playing', 'over'].includes(state().phase),
      settled: () => controller.queue.idle,
    },
    { paused: pause, quitted: (quitted: boolean) => quitted && controller.quit() },
  );
}
