import type { Plugin } from '#host';
import { filesInLanguage } from '#protocol';
import { LOCALE_STATUS_EVENT } from '@lit/localize';
import { inEnglish, phrase, type Phrase } from 'parlour/core';
import type { KeepListed } from '../service-worker/protocol.js';
import type { Catalogue } from './catalogue.js';
import { language, t } from './language.js';
import { notices, toast } from './notices.js';
import { watchForUpdates } from './updates.js';

const LOOK_AGAIN_MS = 500;
const TOLD = `parlour.offline ${new URL('.', document.baseURI).pathname}`;

/** A listed game's files, less those for other languages. */
function addressesOf({ url, manifest }: Plugin): string[] {
  const paths = filesInLanguage(manifest, language.locale?.baseName ?? language.tag);
  return url ? [url, ...paths.map((path) => new URL(path, url).href)] : [];
}

/** The worker does the storing, so that it goes on if the tab is closed. Gives the games that it could not store. */
async function keepListed(
  worker: ServiceWorker,
  plugins: Plugin[],
  sound: boolean,
): Promise<Plugin[]> {
  const { port1, port2 } = new MessageChannel();
  const order: KeepListed = {
    type: 'KEEP_LISTED',
    language: language.tag,
    urls: plugins.flatMap(addressesOf),
    // A page that no worker serves also lacks the games whose server was down just now.
    whole: sound && !!navigator.serviceWorker.controller,
  };
  worker.postMessage(order, [port2]);
  const { data: missing } = await new Promise<MessageEvent<string[]>>(
    (resolve) => (port1.onmessage = resolve),
  );
  return plugins.filter((plugin) => addressesOf(plugin).some((url) => missing.includes(url)));
}

/** Whether a worker's build gets stored. */
function isStored(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (worker.state === 'activated' || worker.state === 'redundant')
        resolve(worker.state === 'activated');
    };
    worker.addEventListener('statechange', look);
    look();
  });
}

/** Says it once on this device, also where the visit that stored the build had ended by then. */
async function tellOnce(news: Phrase): Promise<void> {
  const text = inEnglish(news);
  if (localStorage.getItem(TOLD) === text) return;
  // Under a dialog, such as the first visit's, nobody could read it.
  while (notices.toast || document.querySelector('dialog[open]'))
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  toast(t(news));
  localStorage.setItem(TOLD, text);
}

/** Keeps everything for playing offline. Plain http has no service worker, and then this does nothing. */
export async function keepOffline({ plugins, problems }: Catalogue): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.register('sw.js');
  watchForUpdates(registration);
  const worker = registration.active ?? registration.waiting ?? registration.installing!;
  // A slip in `games.json` or a manifest must not delete the copies of the games that it hides.
  const listed = keepListed(worker, plugins, !problems.length);
  const keepLanguage = (): unknown => keepListed(registration.active ?? worker, plugins, false);
  // The portal's own listener, which turns to the language, may come after this one.
  window.addEventListener(
    LOCALE_STATUS_EVENT,
    ({ detail }) => detail.status === 'ready' && setTimeout(keepLanguage),
  );
  if (!(await isStored(worker)))
    return tellOnce(
      phrase('Parlour could not be stored for playing offline. Your next visit tries again.'),
    );
  const titles = (await listed).map(({ manifest }) => manifest.title);
  await tellOnce(
    titles.length
      ? phrase('Parlour is ready to play offline, except for {titles}.', { titles })
      : phrase('Parlour is ready to play offline.'),
  );
}
