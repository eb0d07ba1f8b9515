import { isPage } from '#protocol';
import { wrap, type Remote } from 'comlink';
import { init } from 'es-module-lexer/minimal';
import type { PageLaunch, WrappedNotice, WrappedPortal } from '../protocol.js';
import { refuseAbsentFeatures } from './absent-features.js';
import { Addresses } from './addresses.js';
import { serveDialogs } from './dialogs.js';
import { serveElements } from './elements.js';
import { Files } from './files.js';
import { Fit } from './fit.js';
import { watchLoading } from './load-faults.js';
import { rewriteMarkup } from './markup.js';
import type { ImportMap } from './modules.js';
import { serveNavigation } from './navigation.js';
import { override } from './patch.js';
import { serveRequests } from './requests.js';
import { watchScore } from './score-watch.js';
import { serveStorage } from './storage.js';
import { serveWorkers } from './workers.js';

function takeKeys(): void {
  focus();
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>('canvas[tabindex]')?.focus({ preventScroll: true });
}

/** Reads the page's own base and import map, and gives the page as the browser is to parse it. */
function preparePage(addresses: Addresses, source: string): string {
  const { files } = addresses;
  const parsed = new DOMParser().parseFromString(source, 'text/html');
  files.base =
    files.own(parsed.querySelector('base')?.getAttribute('href') ?? '')?.href ?? files.base;
  addresses.importMap = JSON.parse(
    parsed.querySelector('script[type=importmap]')?.textContent || '{}',
  ) as ImportMap;
  // A form is aimed at a pop-up, which is refused. Aimed at the frame, it would start the page again.
  const base = `<base href="${files.base.replaceAll('"', '%22')}" target="_blank">`;
  const scripts = `<script type="importmap">${JSON.stringify(addresses.scriptMap())}</script>`;
  // Games take the last script for their own, and style the first in the page.
  const tidy =
    '<script>document.querySelectorAll("script").forEach((script)=>script.remove())</script>';
  const styles = '<style>:where(html){overscroll-behavior:contain;scrollbar-width:thin}</style>';
  return `<!doctype html>${base}${scripts}${tidy}${styles}${rewriteMarkup(addresses, source)}`;
}

async function showPage(
  port: MessagePort,
  portal: Remote<WrappedPortal>,
  launch: PageLaunch,
): Promise<void> {
  const { archive, address, program, stored, player, words, wrapped } = launch;
  const files = new Files(archive, address);
  await Promise.all([files.load(), init()]);
  let page = files.find(address);
  if (!page || !isPage(page.path))
    page = files.all.find(({ path }) => path === archive.contents.page)!;
  const { search, hash } = new URL(address);
  const url = (files.base = files.addressOf(page) + search);
  const addresses = new Addresses(files);
  const markup = preparePage(addresses, files.textOf(page));
  const write = document.write.bind(document);

  // This takes away every listener, so it comes before ours.
  document.open();
  override(document, { URL: url, documentURI: url });
  serveRequests(files);
  serveElements(addresses);
  serveWorkers(files, program);
  serveStorage(stored, (changes) => void portal.store(changes));
  serveNavigation(files, portal);
  serveDialogs(words, player);
  refuseAbsentFeatures();
  watchLoading(addresses, (faults) => void portal.loaded(faults));

  const finish = (score: unknown): void => void portal.finish(Number(score)).catch(console.warn);
  override(window, { parlour: { finish } });
  if (wrapped.score && wrapped.end) watchScore(wrapped.score, wrapped.end, finish);

  const { size } = wrapped;
  const fit = new Fit((factor) => portal.widen(factor), size && [size.width, size.height]);
  addEventListener('load', () => (fit.refit(), document.hasFocus() && takeKeys()));
  // A game that cancels a press would otherwise not get the focus by it.
  addEventListener('pointerdown', () => focus(), true);
  port.addEventListener('message', ({ data }: MessageEvent<WrappedNotice>) => {
    if ('focus' in data) takeKeys();
    if ('refit' in data) fit.refit();
    if ('words' in data) Object.assign(words, data.words);
  });

  if (hash) location.replace(`about:srcdoc${hash}`);
  void portal.started();
  // The browser's own parser runs the scripts and fires the events, so their order is the usual one.
  write(markup);
  document.close();
}

export async function servePage(port: MessagePort, launch: PageLaunch): Promise<void> {
  const portal = wrap<WrappedPortal>(port);
  port.addEventListener('message', ({ data }: MessageEvent<WrappedNotice>) => {
    if ('ping' in data) void portal.alive();
  });
  port.start();
  await showPage(port, portal, launch).catch((error: Error) => portal.failed(error.message));
}
