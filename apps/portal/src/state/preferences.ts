import { PORTAL } from '#protocol';
import type { Store } from '#store';

/** A player's settings that hold for every screen and game. */
export interface Preferences {
  theme: 'auto' | 'light' | 'dark';
  motion: 'auto' | 'reduced';
  muted: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = { theme: 'auto', motion: 'auto', muted: false };

export async function currentPreferences(store: Store): Promise<Preferences> {
  const { settings } = await (await store.play.current()).kept(PORTAL);
  return { ...DEFAULT_PREFERENCES, ...settings };
}
