// `npm run test:browsers` tries all three; `npm run test:browsers -- webkit` only that one.
import { mkdirSync, writeFileSync } from 'node:fs';
import { aptInstall } from '../browser/apt.js';
import { ensureChrome } from '../browser/ensure-chrome.js';
import { chromeOptions, findOnPath } from '../browser/find-chrome.js';
import { startWithPuppeteer, type Driver } from './driver.js';
import { trialsFor } from './trials.js';
import { startWebKit } from './webkit.js';

const SCREENSHOTS = 'dist/screenshots';

function need(programs: string[], ...packages: string[]): string {
  const found = findOnPath(...programs) ?? (aptInstall(...packages) && findOnPath(...programs));
  if (!found) throw new Error(`Install ${packages.join(', ')}.`);
  return found;
}

const BROWSERS: Record<string, () => Promise<Driver>> = {
  chromium: () => (ensureChrome(), startWithPuppeteer(chromeOptions())),
  firefox: () =>
    startWithPuppeteer({
      browser: 'firefox',
      executablePath: need(['firefox-esr', 'firefox'], 'firefox-esr'),
    }),
  webkit() {
    need(['WebKitWebDriver'], 'webkit2gtk-driver');
    need(['xvfb-run'], 'xvfb', 'xauth');
    return startWebKit();
  },
};

const asked = process.argv.slice(2);
const tally = { passed: 0, failed: 0 };
mkdirSync(SCREENSHOTS, { recursive: true });

for (const [name, start] of Object.entries(BROWSERS)) {
  if (asked.length && !asked.includes(name)) continue;
  const browser = await start();
  const { trials, close } = await trialsFor(browser);
  console.log(browser.version);
  try {
    for (const [index, [title, run]] of trials.entries()) {
      const fault = await run().then(
        () => '',
        (error: Error) => error.message.slice(0, 500),
      );
      tally[fault ? 'failed' : 'passed']++;
      console.log(fault ? `  ✗ ${title}: ${fault}` : `  ✓ ${title}`);
      writeFileSync(`${SCREENSHOTS}/${name}-${index + 1}.png`, await browser.screenshot());
    }
  } finally {
    await Promise.all([browser.close(), close()]);
  }
}
console.log(
  `Each trial’s last screen is in ${SCREENSHOTS}.\n${tally.passed} passed, ${tally.failed} failed`,
);
process.exit(tally.failed || !tally.passed ? 1 : 0);
