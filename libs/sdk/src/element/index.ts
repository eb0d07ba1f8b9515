export { defineGame, type WithOptions } from './define-game.js';
export type { GameEventDetails } from './events.js';
export type { FrameOptions } from './frame-options.js';
export type { GameBuild } from './game-build.js';
export { GameElement } from './game-element.js';
