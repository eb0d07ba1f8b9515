import type { Account } from '#store';
import { html, type ReactiveControllerHost } from 'lit';
import { CloudOff, Compass, Lock } from 'lucide';
import { emptyState, loading } from '../parts/empty-state.js';
import type { Portal, Screen } from '../parts/screen.js';
import { readRoute } from './route.js';
import { destinationOf, mayEnter } from './screens.js';

/** Holds the screen that the address names. A new address, or a new user, gets a new screen. */
export class Outlet {
  readonly #host: ReactiveControllerHost;
  #key?: string;
  #screen?: Screen | 'failed';

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  render(hash: string, portal: Portal): unknown {
    const route = readRoute(hash);
    const destination = destinationOf(route);
    const key = `${portal.user?.id} ${portal.user?.role} ${hash}`;
    const arrived = key !== this.#key;
    this.#key = key;
    if (arrived) document.title = `${destination?.title ?? 'Not found'} · Parlour`;
    if (!destination) {
      return emptyState(
        Compass,
        'There is no such page',
        'The link may be old, or cut short.',
        html`<a class="button primary" href="#/">To the games</a>`,
        1,
      );
    }
    if (!mayEnter(destination, portal.user)) return refusal(portal.user, portal.signIn);

    if (arrived) {
      const show = (screen: Screen | 'failed'): void => {
        if (key === this.#key) this.#screen = screen;
        this.#host.requestUpdate();
      };
      this.#screen = undefined;
      destination.load().then(
        (Loaded) => show(Object.assign(new Loaded(), { route })),
        () => show('failed'),
      );
    }
    if (this.#screen !== 'failed')
      return this.#screen ? Object.assign(this.#screen, { portal }) : loading();
    // A failed `import()` stays failed until the page is loaded again.
    const retry = html`<button class="button primary" @click=${() => location.reload()}>
      Retry
    </button>`;
    return emptyState(
      CloudOff,
      'This page did not load',
      'Check the connection, and try again.',
      retry,
      1,
    );
  }
}

function refusal(user: Account | undefined, signIn: () => void): unknown {
  return user
    ? emptyState(Lock, 'For admins only', 'Ask an admin of this device.', '', 1)
    : emptyState(
        Lock,
        'Sign in first',
        'This page needs an account.',
        html`<button class="button primary" @click=${signIn}>Sign in</button>`,
        1,
      );
}
