import type { Listing } from '#host';
import type { Store } from '#store';
import { prefersStillness } from '#ui';
import { ContextProvider } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { loading } from '../parts/empty-state.js';
import { LightElement } from '../parts/light-element.js';
import type { Portal } from '../parts/screen.js';
import { storeContext } from '../parts/store-element.js';
import { Catalogue } from '../state/catalogue.js';
import { FullScreen } from '../state/full-screen.js';
import { t } from '../state/language.js';
import { Live } from '../state/live.js';
import { notices, post, report } from '../state/notices.js';
import { currentPreferences, DEFAULT_PREFERENCES } from '../state/preferences.js';
import { changeVisit, visit } from '../state/visit.js';
import { header } from './header.js';
import { noticeBoard } from './notice-board.js';
import { Outlet } from './outlet.js';
import { placeToast } from './place-toast.js';
import { readRoute } from './route.js';
import { SCREENS } from './screens.js';
import { Session } from './session.js';
import '../screens/account/sign-in-dialog.js';
import './shell.css';

/** How long the first screen has to itself before the rest is fetched. */
const FIRST_SCREEN_ALONE = 1000;

/** The shell: the menu, the notices, the sign-in dialog, and the screen that the address names. */
@customElement('parlour-app')
export class ParlourApp extends LightElement {
  @state() private hash = location.hash;
  @state() private signInAsked = false;

  readonly #store: Store;
  readonly #player: Live<Pick<Portal, 'user' | 'preferences'>>;
  readonly #catalogue: Catalogue;
  readonly #fullScreen = new FullScreen(this);
  readonly #outlet: Outlet;
  readonly #session: Session;
  #drawn = false;
  #checkedFor?: string;

  constructor(store: Store, listings: Listing[]) {
    super();
    this.#store = store;
    this.#player = new Live(this, async () => ({
      user: await store.accounts.current(),
      preferences: await currentPreferences(store),
    }));
    this.#catalogue = new Catalogue(this, store.plugins, listings);
    this.#outlet = new Outlet(this, store);
    new ContextProvider(this, { context: storeContext, initialValue: store });
    this.#session = new Session(store);
    notices.addEventListener('change', () => this.requestUpdate());
    addEventListener('hashchange', () => {
      this.hash = location.hash;
      this.signInAsked = false;
      if (readRoute(this.hash).path[0] !== 'sign-up') changeVisit({ playing: undefined });
      post('failure');
      this.querySelector<HTMLElement>(':popover-open')?.hidePopover();
      scrollTo(0, 0);
      this.#focusScreen();
    });
  }

  override render(): TemplateResult {
    const { user, preferences = DEFAULT_PREFERENCES } = this.#player.value ?? {};
    const portal: Portal = {
      user,
      preferences,
      catalogue: this.#catalogue,
      fullScreen: this.#fullScreen,
      signIn: () => (this.signInAsked = true),
    };
    const route = readRoute(this.hash);
    const greets =
      !route.path.length && !visit.choseGuest && this.#player.settled && !this.#player.failed;
    return html`
      <button class="skip button" @click=${this.#focusScreen}>${t('Skip to the content')}</button>
      ${header(this.#store, route, portal)} ${noticeBoard(user)}
      <main tabindex="-1">${this.#ready ? this.#outlet.render(this.hash, portal) : loading()}</main>
      ${!user && (this.signInAsked || greets) ? html`<parlour-sign-in @guest=${this.#playAsGuest}></parlour-sign-in>` : ''}
    `;
  }

  protected override willUpdate(): void {
    const { user, preferences: { theme, motion } = DEFAULT_PREFERENCES } = this.#player.value ?? {};
    document.documentElement.className = `room ${theme} ${prefersStillness(motion) ? 'still' : ''}`;
    if (this.#player.value && this.#session.follow(user)) this.signInAsked = false;
  }

  protected override updated(): void {
    // A game has a place for it.
    const toast = this.querySelector<HTMLElement>('parlour-app:not(:has(.play-bar)) .toasts p');
    if (toast) requestAnimationFrame(() => placeToast(toast));
    if (!this.#ready) return;
    if (this.#checkedFor !== this.hash) this.#checkPendingScores();
    if (this.#drawn) return;
    this.#drawn = true;
    setTimeout(() => {
      // With every screen in memory, a new build on the server leaves this tab no chunk short.
      for (const { load } of Object.values(SCREENS)) load().catch(() => {});
      import('../state/offline.js')
        .then(({ keepOffline }) => keepOffline(this.#catalogue))
        .catch(() => {});
    }, FIRST_SCREEN_ALONE);
  }

  get #ready(): boolean {
    return this.#player.settled && this.#catalogue.loaded;
  }

  /** At the start of every screen, since a tab may have closed before its game was checked. */
  #checkPendingScores(): void {
    this.#checkedFor = this.hash;
    const { play } = this.#store;
    play
      .pending()
      .then(
        async ({ length }) =>
          length &&
          (await import('../state/pending-scores.js')).checkPendingScores(play, (game) =>
            this.#catalogue.find(game),
          ),
      )
      .catch(report);
  }

  readonly #focusScreen = (): void => this.querySelector('main')!.focus({ preventScroll: true });

  readonly #playAsGuest = (): void => {
    changeVisit({ choseGuest: true });
    this.signInAsked = false;
    this.requestUpdate();
  };
}
