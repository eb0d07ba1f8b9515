import { isPage } from '#protocol';
import type { Remote } from 'comlink';
import type { WrappedPortal } from '../protocol.js';
import type { Files } from './files.js';
import { override } from './patch.js';

/** The game's history is its own, so that Back still leaves it. */
function keepHistory(): void {
  const states: unknown[] = [null];
  let at = 0;
  function go(steps = 0): void {
    if (!steps) return location.reload();
    if (!(at + steps in states)) return;
    at += steps;
    setTimeout(() => dispatchEvent(new PopStateEvent('popstate', { state: states[at] })));
  }
  override(history, {
    pushState: (state: unknown) => void states.splice(++at, Infinity, state),
    replaceState: (state: unknown) => void (states[at] = state),
    go,
    back: () => go(-1),
    forward: () => go(1),
  });
  Object.defineProperty(history, 'state', { get: () => states[at] });
}

/** It is the portal that goes full screen, so that its bar stays in view. */
function serveFullScreen(portal: Remote<WrappedPortal>): void {
  const [enter, leave] = [() => portal.fullScreen(true), () => portal.fullScreen(false)];
  override(Element.prototype, {
    requestFullscreen: enter,
    webkitRequestFullscreen: enter,
    webkitRequestFullScreen: enter,
  });
  override(document, {
    fullscreenEnabled: true,
    exitFullscreen: leave,
    webkitExitFullscreen: leave,
  });
}

/** Links, forms and pop-ups, which the sandbox would refuse, go through the portal. */
export function serveNavigation(files: Files, portal: Remote<WrappedPortal>): void {
  function follow(address: string): void {
    if (address.startsWith('#')) return location.replace(`about:srcdoc${address}`);
    if (/^\s*javascript:/i.test(address))
      return void (0, eval)(decodeURIComponent(address.replace(/^[^:]*:/, '')));
    const [own, file] = [files.own(address), files.find(address)];
    if (!own) void portal.follow(new URL(address, files.base).href);
    else if (file && isPage(file.path)) void portal.follow(own.href);
    else if (file) download(address, '');
  }

  function download(address: string, name: string): void {
    void fetch(address)
      .then((response) => response.blob())
      .then((content) =>
        portal.saveFile(name || (files.find(address)?.path ?? 'download'), content),
      );
  }

  function activate(link: Element): void {
    const [address, name] = [link.getAttribute('href')!, link.getAttribute('download')];
    if (name === null) follow(address);
    else download(address, name);
  }

  // A game may stop a click on its way up, so each link gets the last listener as the click comes down.
  addEventListener(
    'click',
    (event) => {
      const path = event.composedPath();
      const link = path.find(
        (node) => node instanceof Element && node.matches('a[href], area[href]'),
      );
      if (!link) return;
      const done = new AbortController();
      const last = ({ currentTarget, cancelBubble, defaultPrevented }: Event): void => {
        if (currentTarget !== window && !cancelBubble) return;
        done.abort();
        if (defaultPrevented) return;
        event.preventDefault();
        activate(link as Element);
      };
      for (const node of path) node.addEventListener('click', last, { signal: done.signal });
      setTimeout(() => done.abort());
    },
    true,
  );
  addEventListener('submit', (event) => {
    const action = (event.target as Element).getAttribute('action');
    if (action && !event.defaultPrevented && files.find(action)) follow(action);
  });
  const { click } = HTMLElement.prototype;
  override(HTMLAnchorElement.prototype, {
    click(this: HTMLAnchorElement) {
      if (this.isConnected || !this.href) click.call(this);
      else activate(this);
    },
  });
  // As a browser blocks a pop-up that no press asked for.
  const open = (address: unknown): null => {
    if (address && navigator.userActivation.isActive) follow(String(address));
    return null;
  };
  override(window, { open });
  addEventListener('pagehide', ({ isTrusted }) => isTrusted && void portal.left());
  keepHistory();
  serveFullScreen(portal);
}
