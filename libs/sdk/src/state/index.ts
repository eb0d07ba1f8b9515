export type { FrameOptions } from './frame-options.js';
export type { GameState, Phase } from './game-state.js';
export { ViewState } from './view-state.js';
