import type { GameController } from '../controller/game-controller.js';
import type { FrameFit } from './frame-fit.js';
import type { FullScreen } from './full-screen.js';
import type { Panels } from './panels.js';

/** What a frame is drawn from, beside its game. */
export interface FrameParts {
  controller: GameController;
  panels: Panels;
  fit: FrameFit;
  fullScreen: FullScreen;
}
