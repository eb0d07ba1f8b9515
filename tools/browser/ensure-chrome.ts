import { aptInstall } from './apt.js';
import { findChrome } from './find-chrome.js';

/** Makes sure that there is a browser to test in, or ends the process saying what to install. */
export function ensureChrome(): void {
  if (findChrome() || (aptInstall('chromium', 'fonts-dejavu-core') && findChrome())) return;
  console.error('No browser was found: install Chrome or Chromium, or set CHROME_PATH to one.');
  process.exit(1);
}
