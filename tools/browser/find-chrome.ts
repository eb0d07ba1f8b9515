import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((variable) =>
    join(process.env[variable] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `CHROME_PATH` if it is set, else a Chrome or Chromium on the path or in its usual place. */
export function findChrome(): string | undefined {
  return process.env.CHROME_PATH || findOnPath(...NAMES) || USUAL_PLACES.find(existsSync);
}

/** Launch options for Puppeteer. */
export function chromeOptions(): { executablePath: string; args: string[] } {
  const executablePath = findChrome();
  if (!executablePath) throw new Error('Install Chrome or Chromium, or set CHROME_PATH to one.');
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    // Otherwise each new window starts processes for an address bar that nobody sees.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
  ];
  // Chromium refuses to start as root with its sandbox on.
  return { executablePath, args: process.getuid?.() === 0 ? [...args, '--no-sandbox'] : args };
}
