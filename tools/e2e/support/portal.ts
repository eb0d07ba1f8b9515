import type { Frame, Page } from 'puppeteer-core';
import { eventually, find, press, type PageOptions, type Site, type Visit } from './site.js';

export interface PortalOptions extends PageOptions {
  /** Run in the page before its own scripts. */
  before?: string;
  /** By default, the built portal in a folder of the pages' origin. */
  address?: string;
  /** Whether the service worker is let in. Its precaching is slow, so most tests go without. */
  offline?: boolean;
}

export async function openPortal(
  site: Site,
  hash = '',
  { before = '', address = `${site.origin.url}portal/`, offline, ...options }: PortalOptions = {},
  beside?: Page,
): Promise<Visit> {
  const visit = await site.newPage(options, beside);
  await visit.page.evaluateOnNewDocument(
    `${offline ? '' : 'delete Navigator.prototype.serviceWorker;'}${before}`,
  );
  await visit.page.goto(address + hash);
  await find(visit.page, 'main h1, main .heading');
  return visit;
}

export async function goTo(page: Page, hash: string): Promise<void> {
  await page.evaluate((next) => {
    const arrived = new Promise((resolve) =>
      addEventListener('hashchange', resolve, { once: true }),
    );
    const moves = location.hash !== next;
    location.hash = next;
    return moves && arrived.then(() => {});
  }, hash);
  await find(page, 'main h1, main .heading');
}

/** Types over what these fields hold, by their names. */
export async function fill(page: Page, fields: Record<string, string>, within = ''): Promise<void> {
  for (const [name, text] of Object.entries(fields)) {
    await (
      await find(page, `${within} [name="${name}"]`)
    ).evaluate((field) => {
      (field as HTMLInputElement).focus();
      (field as HTMLInputElement).select();
    });
    await page.keyboard.press('Backspace');
    await page.keyboard.sendCharacter(text);
  }
}

export function textOf(page: Page | Frame, selector = 'body'): Promise<string> {
  const read = (found: string | Element[]): string =>
    [...(typeof found === 'string' ? document.querySelectorAll(found) : found)]
      .map((element) => (element as HTMLElement).innerText)
      .join('\n')
      .replace(/\s+/g, ' ');
  // Only Puppeteer's own selectors need `$$eval`, which takes many round trips.
  return />>>|::-p-/.test(selector) ? page.$$eval(selector, read) : page.evaluate(read, selector);
}

/** Waits until a text is on the page. */
export async function sees(page: Page | Frame, text: string, selector = 'body'): Promise<void> {
  await eventually(
    async () => (await textOf(page, selector).catch(() => '')).includes(text),
    `"${text}"`,
  ).catch(async (error) => {
    throw new Error(`${error.message} in: ${(await textOf(page, selector)).slice(0, 600)}`);
  });
}

export async function signIn(page: Page, username: string, password = username): Promise<void> {
  await goTo(page, '#/');
  if (!(await page.$('parlour-sign-in')))
    await page.$eval('button.who', (button) => button.click());
  await fill(page, { username, password }, 'dialog[open]');
  await page.keyboard.press('Enter');
  await find(page, 'a.who');
}

export async function signOut(page: Page): Promise<void> {
  await press(page, 'Menu');
  await press(page, 'Sign out');
  await find(page, 'dialog[open] [name=username]');
}

export async function signUp(page: Page, fields: Record<string, string>): Promise<void> {
  await goTo(page, '#/sign-up');
  await fill(page, { password: 'long enough', ...fields }, 'parlour-sign-up');
  await page.keyboard.press('Enter');
  await find(page, 'parlour-shelf');
}

/** Gives files to the chooser with this label. */
export async function choose(
  page: Page,
  label: string,
  files: Record<string, string | Uint8Array>,
): Promise<void> {
  await sees(page, label, '.file');
  const contents = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString('base64'),
  ]);
  await page.$$eval(
    '.file',
    (choosers, wanted, given) => {
      const field = choosers
        .find((chooser) => chooser.textContent.includes(wanted))!
        .querySelector('input')!;
      const transfer = new DataTransfer();
      for (const [name, base64] of given)
        transfer.items.add(
          new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name),
        );
      field.files = transfer.files;
      field.dispatchEvent(new Event('change'));
    },
    label,
    contents,
  );
}

/** The rows of one of the portal's tables, straight from IndexedDB. */
export function rowsOf(
  page: Page,
  table: string,
  database = 'parlour',
): Promise<Record<string, never>[]> {
  return page.evaluate(
    async (name, store) => {
      const answer = <Value>(request: IDBRequest<Value>): Promise<Value> =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = await answer(indexedDB.open(name));
      return answer(db.transaction(store).objectStore(store).getAll()).finally(() => db.close());
    },
    database,
    table,
  );
}
