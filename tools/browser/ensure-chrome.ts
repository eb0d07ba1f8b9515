import { aptInstall } from './apt.js';
import { findChrome } from './find-chrome.js';
import { SHELL_PACKAGE } from './headless-shell.js';

/** Makes sure that there is a browser to test in, or ends the process saying what to install. */
export function ensureChrome(): void {
  if (findChrome()) return;
  const needed = ['chromium', 'fonts-dejavu-core'];
  // Not every system has a package for the shell.
  if ((aptInstall(...needed, SHELL_PACKAGE) || aptInstall(...needed)) && findChrome()) return;
  console.error('No browser was found: install Chrome or Chromium, or set CHROME_PATH to one.');
  process.exit(1);
}
