export type { GameBuild } from '../controller/game-build.js';
export { AutoPause } from './auto-pause.js';
export { defineGame, type WithOptions } from './define-game.js';
export type { GameEventDetails } from './events.js';
export { GameElement } from './game-element.js';
