export { bundleScript } from './bundle.js';
export { findGameFolder, readGame, type Game } from './game.js';
export type { GameConfig } from './game-config.js';
export { gameModule, gameModules } from './game-module.js';
export { sharedLanguages } from './languages/shared-languages.js';
export { minifyTemplates } from './minify-templates.js';
export { finishScript, parlourGame, type ParlourGameOptions } from './parlour-game.js';
export { isPrecomputed, precomputed, precomputedModule } from './precomputed.js';
export { programModule, programs } from './programs.js';
