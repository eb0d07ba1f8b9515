import type { Account, Role } from '#protocol';
import type { Store } from '#store';
import { phrase, type Phrase } from 'parlour/core';
import type { Screen } from '../parts/screen.js';
import { ShelfScreen } from '../screens/shelf/shelf-screen.js';
import type { Route } from './route.js';

type ScreenClass = new () => Screen;

export interface Destination {
  title: Phrase;
  /** The least role that may see it. The store checks roles itself: this only spares others a screen of refusals. */
  access?: Role | 'set-maker';
  /** The part of the store that it shows, where not every store has that. */
  needs?(store: Store): unknown;
  load(): Promise<ScreenClass>;
}

/** By path. Each screen but the first is loaded on need. */
export const SCREENS: Record<string, Destination> = {
  '': { title: phrase('Games'), load: async () => ShelfScreen },
  play: {
    title: phrase('Play'),
    load: async () => (await import('../screens/play/play-screen.js')).PlayScreen,
  },
  set: {
    title: phrase('Play'),
    load: async () => (await import('../screens/sets/set-screen.js')).SetScreen,
  },
  share: {
    title: phrase('Share'),
    access: 'set-maker',
    load: async () => (await import('../screens/share/share-screen.js')).ShareScreen,
  },
  join: {
    title: phrase('Join a game'),
    needs: ({ online }) => online,
    load: async () => (await import('../screens/online/room-screen.js')).RoomScreen,
  },
  replay: {
    title: phrase('Replay@@title'),
    load: async () => (await import('../screens/replay/replay-screen.js')).ReplayScreen,
  },
  scores: {
    title: phrase('Scores'),
    load: async () => (await import('../screens/scores/scores-screen.js')).ScoresScreen,
  },
  studio: {
    title: phrase('Studio'),
    access: 'set-maker',
    load: async () => (await import('../screens/studio/studio-screen.js')).StudioScreen,
  },
  settings: {
    title: phrase('Settings'),
    load: async () => (await import('../screens/settings/settings-screen.js')).SettingsScreen,
  },
  report: {
    title: phrase('Report@@title'),
    access: 'set-maker',
    load: async () => (await import('../screens/report/report-screen.js')).ReportScreen,
  },
  embed: {
    title: phrase('Embed@@title'),
    load: async () => (await import('../screens/embed/embed-screen.js')).EmbedScreen,
  },
  help: {
    title: phrase('Help'),
    load: async () => (await import('../screens/manual/help-screen.js')).HelpScreen,
  },
  about: {
    title: phrase('About'),
    load: async () => (await import('../screens/manual/about-screen.js')).AboutScreen,
  },
  recover: {
    title: phrase('Forgotten password'),
    load: async () => (await import('../screens/account/recover-screen.js')).RecoverScreen,
  },
  'sign-up': {
    title: phrase('Sign up'),
    load: async () => (await import('../screens/account/sign-up-screen.js')).SignUpScreen,
  },
  profile: {
    title: phrase('Profile'),
    access: 'user',
    load: async () => (await import('../screens/account/profile-screen.js')).ProfileScreen,
  },
  'set-up': {
    title: phrase('Set up@@title'),
    needs: ({ accounts }) => accounts.makeFirstAdmin,
    load: async () => (await import('../screens/account/set-up-screen.js')).SetUpScreen,
  },
  classes: {
    title: phrase('Classes'),
    access: 'teacher',
    needs: ({ classes }) => classes,
    load: async () => (await import('../screens/classes/classes-screen.js')).ClassesScreen,
  },
  class: {
    title: phrase('Class@@of pupils'),
    access: 'teacher',
    needs: ({ classes }) => classes,
    load: async () => (await import('../screens/classes/class-screen.js')).ClassScreen,
  },
  'admin/users': {
    title: phrase('Users'),
    access: 'admin',
    load: async () => (await import('../screens/admin/users-screen.js')).UsersScreen,
  },
  'admin/games': {
    title: phrase('Plugins'),
    access: 'admin',
    load: async () => (await import('../screens/admin/games-screen.js')).GamesScreen,
  },
  'admin/sites': {
    title: phrase('Sites'),
    access: 'admin',
    needs: ({ sites }) => sites,
    load: async () => (await import('../screens/admin/sites-screen.js')).SitesScreen,
  },
  'admin/backup': {
    title: phrase('Backup'),
    access: 'admin',
    load: async () => (await import('../screens/admin/backup-screen.js')).BackupScreen,
  },
};

export function destinationOf({ path }: Route): Destination | undefined {
  const name = path.slice(0, path[0] === 'admin' ? 2 : 1).join('/');
  return Object.hasOwn(SCREENS, name) ? SCREENS[name] : undefined;
}

export const isOffered = ({ needs }: Destination, store: Store): boolean =>
  !needs || !!needs(store);

export const roleFor = ({ access }: Destination, store: Store): Role | undefined =>
  access === 'set-maker' ? store.sets.makers : access;

export function mayEnter(access?: Role, user?: Account): boolean {
  return (
    !access || (!!user && (access === 'user' || user.role === access || user.role === 'admin'))
  );
}
