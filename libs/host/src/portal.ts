// What the portal builds on. It is apart from the package's public entry, which defines <parlour-host>.
export { createDeskHost, type DeskHost } from './desk-host.js';
export { deriveInWorker } from './hashing/derive-in-worker.js';
export type { Looks, MountedGame, Mounting } from './mount/mounting.js';
export { mountGame } from './mount/mount-game.js';
export { clashOf, installedPlugin, loadSitePlugins, type Listing } from './plugins/catalogue.js';
export { downloadPlugin, pluginFromFiles, type PluginPackage } from './plugins/download.js';
export { filesOf, type Manifest } from './plugins/manifest.js';
export type { Plugin } from './plugins/plugin.js';
export { refereeFor, type Referee } from './referee/plugin-referee.js';
export { hungLastTime } from './sandbox/watchdog.js';
export { forgetfulHost } from './forgetful-host.js';
export { tryOut } from './plugins/try-out.js';
