import type { Account } from '#protocol';
import { property } from 'lit/decorators.js';
import type { Route } from '../shell/route.js';
import type { Catalogue } from '../state/catalogue.js';
import type { FullScreen } from '../state/full-screen.js';
import type { Preferences } from '../state/preferences.js';
import { StoreElement } from './store-element.js';

/** What the shell tells every screen. */
export interface Portal {
  /** None for a guest. */
  user?: Account;
  preferences: Preferences;
  catalogue: Catalogue;
  fullScreen: FullScreen;
  /** Opens the sign-in dialog. */
  signIn(): void;
}

export class Screen extends StoreElement {
  @property({ attribute: false }) portal!: Portal;
  /** Fixed for the screen's life. */
  declare route: Route;
}
