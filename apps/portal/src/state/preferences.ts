import { PORTAL } from '#protocol';
import type { Store } from '#store';
import { readOptions, type OptionSpec } from 'parlour/core';

/** A player's settings that hold for every screen and game. */
export interface Preferences {
  theme: 'auto' | 'light' | 'dark';
  motion: 'auto' | 'reduced';
  muted: boolean;
}

export const PREFERENCES: OptionSpec<Preferences> = {
  theme: {
    kind: 'choice',
    label: 'Theme',
    default: 'auto',
    values: { auto: 'As the device', light: 'Light', dark: 'Dark' },
  },
  motion: {
    kind: 'choice',
    label: 'Motion',
    default: 'auto',
    values: { auto: 'As the device', reduced: 'Reduced' },
  },
  muted: { kind: 'flag', label: 'Sound off', default: false },
};

export const DEFAULT_PREFERENCES = readOptions(PREFERENCES);

export async function currentPreferences(store: Store): Promise<Preferences> {
  const { settings } = await (await store.play.current()).kept(PORTAL);
  return { ...DEFAULT_PREFERENCES, ...settings };
}
