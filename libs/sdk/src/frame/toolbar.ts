import {
  CircleHelp,
  CirclePlus,
  Globe,
  Maximize,
  Pause,
  Settings2,
  Undo2,
  Volume2,
  VolumeX,
} from 'lucide';
import { roundPhaseOf } from '../state/game-state.js';
import type { Action } from './action.js';
import type { FrameParts } from './frame-parts.js';
import type { FramedGame } from './framed-game.js';

/** The frame's buttons, with the game's own among them. What the match cannot do has no button. */
export function toolbar(
  game: FramedGame,
  { controller, panels, fullScreen }: FrameParts,
): Action[] {
  const { state, match } = controller;
  const { muted } = state.cosmetic;
  const phase = roundPhaseOf(state);
  const paused = phase === 'paused';
  const toggleSound = (): void =>
    controller.later(() => controller.choose({ muted: !muted }, false));
  const playOnline = (): unknown =>
    controller.connection.host
      ?.playOnline?.(game.build.id)
      .catch(({ message }: Error) => game.say(message, true));
  return [
    panels.askingToLeave({ ...game.action('new', () => game.newGame()), icon: CirclePlus }),
    match.can.undo &&
      game.undoable &&
      panels.askingToUnrank({
        ...game.action('undo', () => game.undo()),
        icon: Undo2,
        disabled: phase === 'quit' || !state.live!.moveCount,
      }),
    ...game.tools(),
    match.can.pause && {
      ...game.action('pause', () => (paused ? game.resume() : game.pause())),
      icon: Pause,
      pressed: paused,
      disabled: !paused && phase !== 'playing',
    },
    { ...game.action('options', () => panels.showOptions()), icon: Settings2 },
    state.player.offersOnline && {
      ...game.action('online', playOnline, 'frame-online'),
      icon: Globe,
    },
    { ...game.action('help', () => panels.showHelp()), icon: CircleHelp },
    { ...game.action('sound', toggleSound), icon: muted ? VolumeX : Volume2, pressed: !muted },
    !state.player.offersFullScreen && {
      ...game.action('full-screen', fullScreen.toggle, 'frame-full-screen'),
      icon: Maximize,
      pressed: fullScreen.on,
    },
  ].filter((action) => !!action);
}
