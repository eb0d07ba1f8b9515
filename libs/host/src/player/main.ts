// The script of a page that plays one set by itself: the one HTML file, and the SCORM package.
import type { PlayerPage } from '#protocol';
import { allowTranslation, controlStyles, tokens } from '#ui';
import { phrase } from 'parlour/core';
import { BrowserKeeper } from './browser-keeper.js';
import type { Keeper } from './keeper.js';
import { readLanguage, readPage } from './page-files.js';
import { findApi } from './scorm/lms.js';
import { ScormKeeper } from './scorm/scorm-keeper.js';
import { SetPlayer } from './set-player.js';
import { playerStyles } from './set-player.styles.js';

async function openKeeper({ played, scorm }: PlayerPage): Promise<Keeper> {
  if (!scorm) return new BrowserKeeper(played);
  const api = findApi();
  const keeper = api && (await ScormKeeper.open(api, played.set, scorm.passMark));
  if (!keeper)
    return new BrowserKeeper(played, [
      phrase('No course is connected, so this result was not sent.'),
    ]);
  addEventListener('pagehide', () => keeper.close());
  // A page that Back brings out of the browser's cache has finished with its platform.
  addEventListener(
    'pageshow',
    (event) => (event as PageTransitionEvent).persisted && location.reload(),
  );
  return keeper;
}

async function start(): Promise<void> {
  const page = readPage();
  const player = new SetPlayer(page, await openKeeper(page), await readLanguage());
  document.adoptedStyleSheets = [tokens, controlStyles, playerStyles].map(
    ({ styleSheet }) => styleSheet!,
  );
  document.documentElement.className = 'room';
  document.getElementById('waiting')!.replaceWith(player);
}

allowTranslation();
void start();
