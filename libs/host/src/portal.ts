// What the portal builds on. It is apart from the package's public entry, which defines <parlour-host>.
export { createGameHost, type GameHost } from './game-host.js';
export { deriveInWorker } from './hashing/derive-in-worker.js';
export type { Appearance, MountedGame, Mounting } from './mount/mounting.js';
export { mountPlugin } from './mount/mount-plugin.js';
export {
  installedPlugin,
  loadSiteCatalogue,
  type Listing,
  type SiteCatalogue,
} from './plugins/catalogue.js';
export {
  downloadPlugin,
  pluginFromFiles,
  pluginFromPaths,
  type PluginPackage,
} from './plugins/download.js';
export type { MatchLine } from './online/match/match-line.js';
export { pluginOver, type Plugin } from './plugins/plugin.js';
export { checkerFor } from './checker/plugin-checker.js';
export { sandboxIn } from './sandbox/frame.js';
export { hungLastTime } from './sandbox/watchdog.js';
export { missedIn, practiceOf } from './sets/missed.js';
export { ReviewDialog, type Review } from './sets/review-dialog.js';
export { hostForSet } from './sets/set-host.js';
export { statelessHost } from './stateless-host.js';
export { tryOut } from './plugins/try-out.js';
