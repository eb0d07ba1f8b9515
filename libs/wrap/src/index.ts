export { openZip, pluginManifestIn, WRAP_LIMITS, type GameFiles } from './game-files.js';
export { packGame, type PackedGame } from './pack-game.js';
export { idFor, readSize, wrappedManifest, type WrapChoices } from './wrapped-manifest.js';
