export { backUp, resetPassword, restore } from './commands.js';
export { runServer, startServer } from './run.js';
export type { Settings } from './settings.js';
