import type { Account, Role } from '#protocol';
import type { Store } from '#store';
import { html, type ReactiveControllerHost } from 'lit';
import { Compass, Lock } from 'lucide';
import { emptyState, loading, notLoaded } from '../parts/empty-state.js';
import type { Portal, Screen } from '../parts/screen.js';
import { language, t } from '../state/language.js';
import { readRoute } from './route.js';
import { destinationOf, isOffered, mayEnter, roleFor } from './screens.js';

const keyOf = (hash: string, user?: Account): string => `${user?.id} ${user?.role} ${hash}`;

/** Holds the screen that the address names. A new address or a new user gets a new screen, but a guest who signs in keeps their game. */
export class Outlet {
  readonly #host: ReactiveControllerHost;
  readonly #store: Store;
  #key?: string;
  #titledIn?: string;
  #screen?: Screen | 'failed';

  constructor(host: ReactiveControllerHost, store: Store) {
    this.#host = host;
    this.#store = store;
  }

  render(hash: string, portal: Portal): unknown {
    const route = readRoute(hash);
    const named = destinationOf(route);
    const destination = named && isOffered(named, this.#store) ? named : undefined;
    const key = keyOf(hash, portal.user);
    const signedIn =
      this.#key === keyOf(hash) && ['play', 'set'].includes(route.path[0]) && !!this.#screen;
    const arrived = key !== this.#key && !signedIn;
    this.#key = key;
    // A screen may give itself a better title, which stays until the language changes.
    if (arrived || this.#titledIn !== language.tag)
      document.title = `${destination ? t(destination.title) : t('Not found')} · Parlour`;
    this.#titledIn = language.tag;
    if (!destination) {
      return emptyState(
        Compass,
        t('There is no such page'),
        t('The link may be old, or cut short.'),
        html`<a class="button primary" href="#/">${t('To the games')}</a>`,
        1,
      );
    }
    const role = roleFor(destination, this.#store);
    if (!mayEnter(role, portal.user)) return refusal(role!, portal);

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
    return notLoaded();
  }
}

function refusal(role: Role, { user, signIn }: Portal): unknown {
  return user
    ? emptyState(
        Lock,
        t(role === 'admin' ? 'For admins only' : 'For teachers only'),
        t('Your account cannot open this page.'),
        '',
        1,
      )
    : emptyState(
        Lock,
        t('Sign in first'),
        t('This page needs an account.'),
        html`<button class="button primary" @click=${signIn}>${t('Sign in')}</button>`,
        1,
      );
}
