import type { Account } from '#store';
import { property } from 'lit/decorators.js';
import type { Route } from '../shell/route.js';
import type { Catalogue } from '../state/catalogue.js';
import type { Preferences } from '../state/preferences.js';
import { LightElement } from './light-element.js';

/** What the shell tells every screen. */
export interface Portal {
  /** None for a guest. */
  user?: Account;
  preferences: Preferences;
  catalogue: Catalogue;
  /** Opens the sign-in dialog. */
  signIn(): void;
}

export class Screen extends LightElement {
  @property({ attribute: false }) portal!: Portal;
  /** Fixed for the screen's life. */
  declare route: Route;
}
