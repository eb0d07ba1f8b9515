import type { RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import type { Browser, ElementHandle, Frame, Page } from 'puppeteer-core';
import { chromeOptions } from '../../browser/find-chrome.js';
import { shellOptions } from '../../browser/headless-shell.js';
import { folderServer, listen, type Served } from '../../server/serve.js';

export interface Visit {
  page: Page;
  /** Uncaught exceptions, as they happen. */
  errors: string[];
}

export interface PageOptions {
  width?: number;
  height?: number;
  touch?: boolean;
  dark?: boolean;
}

export interface EmbedOptions extends PageOptions {
  headers?: Record<string, string>;
  /** More files for the page's own origin, by path. */
  files?: Record<string, string | Uint8Array>;
}

/** Another name for loopback, under which a page is not a secure context. */
export const PLAIN_HTTP_HOST = 'parlour.test';

function launch({ args, ...options }: ReturnType<typeof shellOptions>): Promise<Browser> {
  // Under tsx an import takes twice as long, and tests that use no browser would wait for it too.
  const puppeteer: typeof import('puppeteer-core') = createRequire(import.meta.url)(
    'puppeteer-core',
  );
  const plainHttp = [`--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1`, '--no-proxy-server'];
  const microphone = '--use-fake-device-for-media-stream';
  return puppeteer.launch({
    ...options,
    protocolTimeout: 600_000,
    args: [...args, ...plainHttp, microphone],
  });
}

/** A browser, with the built embeds on one origin, which sends no CORS header, and test pages on another. */
export class Site {
  #pages = new Map<string, RequestListener>();
  browser!: Browser;
  embeds!: Served;
  origin!: Served;
  readonly #shell: boolean;

  /** The shell is quicker, and is for tests that need no tabs, full screen or rules for sound. */
  constructor({ shell = false } = {}) {
    this.#shell = shell;
  }

  async start(): Promise<this> {
    const ownCopy = folderServer('dist');
    this.embeds = await listen(folderServer('dist/embed'));
    this.origin = await listen((request, response) =>
      (this.#pages.get(request.url!) ?? this.#pages.get(request.url!.split('?')[0]) ?? ownCopy)(
        request,
        response,
      ),
    );
    this.browser = await launch(this.#shell ? shellOptions() : chromeOptions());
    return this;
  }

  async stop(): Promise<void> {
    await Promise.all([this.browser.close(), this.embeds.close(), this.origin.close()]);
  }

  /** Closes every tab, so that one test's pages take no time from the next. */
  async closePages(): Promise<void> {
    const opened = this.browser.browserContexts().filter(({ id }) => id);
    await Promise.all(opened.map((context) => context.close()));
  }

  /** A script tag for one of the built embeds, from the other origin. `/embed/<tag>.js` is the page's own. */
  script(tag: string): string {
    return `<script src="${this.embeds.url}${tag}.js"></script>`;
  }

  /** A tab with storage of its own, unless it is opened beside another. */
  async newPage(
    { width = 1280, height = 800, touch = false, dark = false }: PageOptions = {},
    beside?: Page,
  ): Promise<Visit> {
    if (this.#shell && beside)
      throw new Error('The shell hides no tab behind another: use the whole browser.');
    const context = beside?.browserContext() ?? (await this.browser.createBrowserContext());
    const page = await context.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    // tsx names the functions in code that is handed to the page by calling this.
    await page.evaluateOnNewDocument('globalThis.__name = (named) => named');
    await page.setViewport({ width, height, hasTouch: touch, isMobile: touch });
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: dark ? 'dark' : 'light' },
    ]);
    return { page, errors };
  }

  /** Answers a path of the pages' origin. */
  answer(path: string, listener: RequestListener): void {
    this.#pages.set(path, listener);
  }

  /** Puts a file on the pages' origin, and gives its address. */
  put(path: string, content: string | Uint8Array, headers: Record<string, string> = {}): string {
    const type = {
      html: 'text/html; charset=utf-8',
      js: 'text/javascript',
      json: 'application/json',
      svg: 'image/svg+xml',
    }[path.split('.').pop()!];
    this.answer(path, (_, response) =>
      response.writeHead(200, { ...(type && { 'content-type': type }), ...headers }).end(content),
    );
    return new URL(path, this.origin.url).href;
  }

  /** Opens a page with this body. */
  async open(body: string, { headers, files = {}, ...options }: EmbedOptions = {}): Promise<Visit> {
    for (const [path, content] of Object.entries(files)) this.put(path, content);
    const head =
      '<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>Test</title>';
    const url = this.put(
      `/page-${this.#pages.size}.html`,
      `<!doctype html><html lang="en">${head}<body>${body}`,
      headers,
    );
    const visit = await this.newPage(options);
    await visit.page.goto(url);
    return visit;
  }
}

/** Clicks the control with this accessible name, through shadow roots, as a person would. */
export async function press(page: Page | Frame, name: string, role = 'button'): Promise<void> {
  await page.locator(`::-p-aria([name="${name}"][role="${role}"])`).click();
}

/** The sandboxed frame in which the portal shows a game. */
export async function frameOf(page: Page, selector = 'parlour-stage iframe'): Promise<Frame> {
  const holder = (await find(page, selector)) as ElementHandle<HTMLIFrameElement>;
  return eventually(async () => {
    const [frame] = (await holder.contentFrame()).childFrames();
    return (await frame?.$('body > div').catch(() => null)) && frame;
  }, 'the game in its frame');
}

/** Waits for a selector through shadow roots. Puppeteer's own wait misses changes inside them. */
export async function find(scope: Page | Frame, selector: string): Promise<ElementHandle> {
  return eventually(() => scope.$(`>>> ${selector}`), selector);
}

/** Asks again and again until the answer is truthy, and gives it. */
export async function eventually<Answer>(
  ask: () => Answer | Promise<Answer>,
  what = String(ask),
): Promise<NonNullable<Answer>> {
  for (const start = Date.now(); Date.now() - start < 40_000;) {
    const answer = await ask();
    if (answer) return answer;
    // Each question takes time from the work that is waited for, so a long wait asks less often.
    const rest = Math.min(25 + (Date.now() - start) / 10, 100);
    await new Promise((resolve) => setTimeout(resolve, rest));
  }
  throw new Error(`Waited in vain for ${what}`);
}
