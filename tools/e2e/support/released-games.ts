import assert from 'node:assert/strict';
import type { Frame, Page } from 'puppeteer-core';
import { downloadedBy } from './downloads.js';
import { goTo, openPortal, rowsOf, sees, signIn } from './portal.js';
import { eventually, find, frameOf, press, type Site, type Visit } from './site.js';

type Files = Record<string, string | Uint8Array>;

export const RELEASE = 'tools/e2e/fixtures/release-1';

/** The portal, with one plugin on its shelf, and `user` signed in. */
export async function portalWith(
  site: Site,
  files: Files,
  hash: string,
  trusted = false,
): Promise<Visit & { scope(): Promise<Page | Frame> }> {
  for (const [path, text] of Object.entries(files)) site.put(`/portal/plugin/${path}`, text);
  const games = [{ manifest: 'plugin/manifest.json', trusted }];
  site.put('/portal/games.json', JSON.stringify({ games }));
  const { page, errors } = await openPortal(site);
  await signIn(page, 'user');
  await goTo(page, hash);
  return { page, errors, scope: async () => (trusted ? page : frameOf(page)) };
}

const shows = (scope: Page | Frame, selector: string, text: string): Promise<unknown> =>
  eventually(
    async () => (await (await find(scope, selector)).evaluate((part) => part.textContent)) === text,
    `${selector} to be "${text}"`,
  );

export async function playsLastStick(site: Site, files: Files): Promise<void> {
  const { page, errors, scope } = await portalWith(site, files, '#/play/last-stick?sticks=7');
  const frame = await scope();
  // Leaving a multiple of four wins, whatever the computer does.
  await press(frame, 'Take 3');
  const left = await eventually(() =>
    frame.$eval('last-stick-game', ({ view }) => view.left < 4 && view.left),
  );
  await press(frame, `Take ${left}`);
  await shows(frame, '.result h2', 'You win!');
  await sees(page, 'kept, checked by replay');
  await goTo(page, '#/scores?game=last-stick');
  await sees(page, '1 user 2 turns', '.leaders');
  assert.deepEqual(errors, []);
}

export async function playsTally(site: Site, files: Files, trusted: boolean): Promise<void> {
  const { page, errors, scope } = await portalWith(site, files, '#/play/tally', trusted);
  await press(await scope(), 'Add one');
  await eventually(async () => (await rowsOf(page, 'saved')).length);
  await page.reload();
  const game = await scope();
  await shows(game, '.moves b', '1');
  await shows(game, '.player b', 'user');
  await press(game, 'About');
  await press(game, 'Enough');
  for (const step of ['Add one', 'Add two']) await press(game, step);
  await sees(page, '3 turns: kept, checked');
  await press(game, 'Play again');
  for (const step of ['Add two', 'Add two']) await press(game, step);
  await shows(game, '.best b', 'new');
  await sees(page, '2 turns: kept, checked');
  await page.reload();
  await shows(await scope(), '.wins b', '2');
  assert.deepEqual(errors, []);
}

export async function toursTally(site: Site, files: Files): Promise<void> {
  const { page, errors } = await site.open(
    '<script src="/tally.js"></script><tally-game goal=5 colour=blue></tally-game><tally-game>7</tally-game>',
    { files: { '/tally.js': files['tally-game.js'] } },
  );
  await find(page, '.count[data-colour=blue][data-live=true]');
  const file = await downloadedBy(page, () => press(page, 'Keep a copy'));
  assert.equal(JSON.parse(file.content).game, 'tally');
  const seen = await page.$$eval('tally-game', async ([game, other]) => [
    ...(await game.tour()),
    other.view.goal,
  ]);
  assert.deepEqual(seen, [
    ...[5, 'goal=5', null, false, ['hint'], 2, true, false, 'paused', 1, 1, false],
    ...[true, ['2'], 2, false, 'b', true, 'Broken', null, 7],
  ]);
  assert.deepEqual(errors, []);
}
