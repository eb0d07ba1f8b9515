import { currentUser } from '#store';
import { prefersStillness } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { loading } from '../parts/empty-state.js';
import { LightElement } from '../parts/light-element.js';
import type { Portal } from '../parts/screen.js';
import '../screens/account/sign-in-dialog.js';
import { Catalogue } from '../state/catalogue.js';
import { Live } from '../state/live.js';
import { notices, post } from '../state/notices.js';
import { currentPreferences, DEFAULT_PREFERENCES } from '../state/preferences.js';
import { store } from '../state/store.js';
import { beginVisit, changeVisit, visit } from '../state/visit.js';
import { header } from './header.js';
import { keepStorage } from './keep-storage.js';
import { noticeBoard } from './notice-board.js';
import { Outlet } from './outlet.js';
import { readRoute } from './route.js';
import { SCREENS } from './screens.js';
import './shell.css';

/** How long the first screen has to itself before the rest is fetched. */
const FIRST_SCREEN_ALONE = 1000;

/** The shell: the menu, the notices, the sign-in dialog, and the screen that the address names. */
@customElement('parlour-app')
export class ParlourApp extends LightElement {
  @state() private hash = location.hash;
  @state() private signInAsked = false;

  readonly #player = new Live(this, async () => ({
    user: await currentUser(store),
    preferences: await currentPreferences(),
  }));
  readonly #catalogue = new Catalogue(this);
  readonly #outlet = new Outlet(this);
  #userId?: string;
  #drawn = false;

  constructor() {
    super();
    notices.addEventListener('change', () => this.requestUpdate());
    addEventListener('hashchange', () => {
      this.hash = location.hash;
      this.signInAsked = false;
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
      signIn: () => (this.signInAsked = true),
    };
    const route = readRoute(this.hash);
    const greets =
      !route.path.length && !visit.choseGuest && this.#player.settled && !this.#player.failed;
    return html`
      <button class="skip button" @click=${this.#focusScreen}>Skip to the content</button>
      ${header(route, portal)} ${noticeBoard(user)}
      <main tabindex="-1">${this.#ready ? this.#outlet.render(this.hash, portal) : loading()}</main>
      ${!user && (this.signInAsked || greets) ? html`<parlour-sign-in @guest=${this.#playAsGuest}></parlour-sign-in>` : ''}
    `;
  }

  protected override willUpdate(): void {
    const { user, preferences: { theme, motion } = DEFAULT_PREFERENCES } = this.#player.value ?? {};
    document.documentElement.className = `room ${theme} ${prefersStillness(motion) ? 'still' : ''}`;
    if (user?.id === this.#userId) return;
    this.#userId = user?.id;
    this.signInAsked = false;
    if (!user) beginVisit();
    keepStorage(user).catch(() => {});
  }

  protected override updated(): void {
    if (this.#drawn || !this.#ready) return;
    this.#drawn = true;
    setTimeout(() => {
      // With every screen in memory, a new build on the server leaves this tab no chunk short.
      for (const { load } of Object.values(SCREENS)) load().catch(() => {});
      import('../state/offline.js')
        .then(({ keepOffline }) => keepOffline(this.#catalogue.plugins))
        .catch(() => {});
    }, FIRST_SCREEN_ALONE);
  }

  get #ready(): boolean {
    return this.#player.settled && this.#catalogue.loaded;
  }

  readonly #focusScreen = (): void => this.querySelector('main')!.focus({ preventScroll: true });

  readonly #playAsGuest = (): void => {
    changeVisit({ choseGuest: true });
    this.signInAsked = false;
    this.requestUpdate();
  };
}
