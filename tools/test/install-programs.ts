// Installs ahead of time what `npm test` and `npm run test:cluster` would each stop to install.
import { ensureChrome } from '../browser/ensure-chrome.js';
import { ensurePrograms } from '../cluster/programs.js';

ensureChrome();
ensurePrograms();
