import type { Account } from '#store';
import type { Screen } from '../parts/screen.js';
import { ShelfScreen } from '../screens/shelf/shelf-screen.js';
import type { Route } from './route.js';

type ScreenClass = new () => Screen;

export interface Destination {
  title: string;
  /** Who may see it. The store checks roles itself: this only spares others a screen of refusals. */
  access?: 'user' | 'admin';
  load(): Promise<ScreenClass>;
}

/** By path. Each screen but the first is loaded on need. */
export const SCREENS: Record<string, Destination> = {
  '': { title: 'Games', load: async () => ShelfScreen },
  play: {
    title: 'Play',
    load: async () => (await import('../screens/play/play-screen.js')).PlayScreen,
  },
  replay: {
    title: 'Replay',
    load: async () => (await import('../screens/replay/replay-screen.js')).ReplayScreen,
  },
  scores: {
    title: 'Scores',
    load: async () => (await import('../screens/scores/scores-screen.js')).ScoresScreen,
  },
  settings: {
    title: 'Settings',
    load: async () => (await import('../screens/settings/settings-screen.js')).SettingsScreen,
  },
  embed: {
    title: 'Embed',
    load: async () => (await import('../screens/embed/embed-screen.js')).EmbedScreen,
  },
  help: {
    title: 'Help',
    load: async () => (await import('../screens/manual/help-screen.js')).HelpScreen,
  },
  about: {
    title: 'About',
    load: async () => (await import('../screens/manual/about-screen.js')).AboutScreen,
  },
  recover: {
    title: 'Forgotten password',
    load: async () => (await import('../screens/account/recover-screen.js')).RecoverScreen,
  },
  'sign-up': {
    title: 'Sign up',
    load: async () => (await import('../screens/account/sign-up-screen.js')).SignUpScreen,
  },
  profile: {
    title: 'Profile',
    access: 'user',
    load: async () => (await import('../screens/account/profile-screen.js')).ProfileScreen,
  },
  'admin/users': {
    title: 'Users',
    access: 'admin',
    load: async () => (await import('../screens/admin/users-screen.js')).UsersScreen,
  },
  'admin/games': {
    title: 'Plugins',
    access: 'admin',
    load: async () => (await import('../screens/admin/games-screen.js')).GamesScreen,
  },
  'admin/backup': {
    title: 'Backup',
    access: 'admin',
    load: async () => (await import('../screens/admin/backup-screen.js')).BackupScreen,
  },
};

export function destinationOf({ path }: Route): Destination | undefined {
  const name = path.slice(0, path[0] === 'admin' ? 2 : 1).join('/');
  return Object.hasOwn(SCREENS, name) ? SCREENS[name] : undefined;
}

export function mayEnter({ access }: Destination, user?: Account): boolean {
  return !access || (access === 'admin' ? user?.role === 'admin' : !!user);
}
