// What screens ask of data. It is kept in this browser (`dexie/`), or on a server with a copy here
// (`server/`). A part that is optional is there where its way of keeping has it.
import type {
  Account,
  Backup,
  Board,
  BroughtOver,
  Imported,
  ImportedUser,
  InstalledPlugin,
  ListedPerson,
  ListedUser,
  NamedScore,
  Outcomes,
  NewPassword,
  NewUser,
  Page,
  Part,
  Pending,
  PersonMatch,
  Place,
  Profile,
  Progress,
  Salted,
  SchoolClass,
  Score,
  SignUpPolicy,
  Site,
  SiteRow,
  Standing,
  Verifier,
} from '#protocol';
import type { GameRecord } from 'parlour/core';
import type { Merges } from './files/merges.js';
import type { KeptScore, PlayerData } from './player-data.js';
import type { Assignments, Sets } from './sets.js';

export interface Store {
  accounts: Accounts;
  users: Users;
  play: Play;
  scores: Scores;
  plugins: Plugins;
  backups: Backups;
  sets: Sets;
  assignments?: Assignments;
  merges?: Merges;
  classes?: Classes;
  sites?: Sites;
  online?: Online;
  outbox?: Outbox;
  oldPortal?: OldPortal;
}

export interface SignInHints {
  lastUsername: string;
  /** The accounts whose password is still their name. */
  defaults: string[];
  signUp: SignUpPolicy;
  /** Nobody can sign in until the link that the server printed has been opened. Unknown while the server is out of reach. */
  needsAdmin?: boolean;
}

/** Whoever is at this device. */
export interface Accounts {
  current(): Promise<Account | undefined>;
  hints(): Promise<SignInHints>;
  signIn(username: string, password: string): Promise<void>;
  /** Makes a User, and signs them in. */
  signUp(details: NewUser & { classCode?: string }): Promise<void>;
  signOut(): Promise<void>;
  updateProfile(profile: Partial<Profile>): Promise<void>;
  changePassword(current: string, next: string): Promise<void>;
  /** Their results file; with `everything`, also their profile, settings and unfinished games. */
  exportData(everything?: boolean): Promise<Blob>;
  deleteOwn(): Promise<void>;
  /** The way back in for an admin who can publish a file on the site. */
  recovery?: {
    code(): Promise<string>;
    recover(published: string, username: string, password: string): Promise<void>;
  };
  makeFirstAdmin?(token: string, password: string): Promise<void>;
}

export interface UserQuery {
  /** Each word must begin a word of the username or the profile. */
  search?: string;
  /** The board whose best scores are shown. */
  board?: Board;
  /** By score, with users who have none last; otherwise by username. */
  sort?: 'ascending' | 'descending';
  page?: number;
}

/** For work on many users, which may take a while. */
export interface Batch {
  /** With it, a teacher may do this for the class's pupils. */
  classId?: string;
  progress?: Progress;
  signal?: AbortSignal;
}

/** Other people's accounts, for an admin. */
export interface Users {
  list(query?: UserQuery): Promise<Page<ListedUser>>;
  all(): Promise<ListedUser[]>;
  add(details: NewUser): Promise<void>;
  /** Whatever is left out stays as it is. The username never changes. */
  update(id: string, changes: Partial<NewUser>): Promise<void>;
  remove(id: string): Promise<void>;
  /** What would go with a user. A user may ask about their own account. */
  holdingsOf(id: string): Promise<{ scores: number; savedGames: number; sets: number }>;
  match(people: ListedPerson[], batch?: Batch): Promise<PersonMatch[]>;
  /** All or nothing. `known` are the ids of the list's other people, who only join the class. */
  addAll(users: ImportedUser[], known: string[], batch?: Batch): Promise<Imported>;
  /** All or nothing. */
  setPasswords(users: NewPassword[], batch?: Batch): Promise<void>;
  /** Those of these salts that their user's password has. */
  saltsInUse(users: Salted[]): Promise<string[]>;
  eachScore(take: (scores: Omit<NamedScore, 'hasRecord'>[]) => void): Promise<void>;
  setSignUpPolicy?(policy: SignUpPolicy): Promise<void>;
}

/** What a game's host needs. */
export interface Play {
  /** Tells this store from others in the same browser. */
  name: string;
  /** The data of whoever is signed in now, or the guest's. */
  current(): Promise<PlayerData>;
  /** The finished rounds that wait for their check, oldest first. A closed tab may have left them. */
  pending(): Promise<Pending[]>;
  /**
   * Checks one, unless another tab has, and gives its score. One that is refused is dropped, and
   * rejects with the cause. One that `isPostponed` rejects too, and stays.
   */
  check(id: string, verify: Verifier): Promise<KeptScore | undefined>;
}

export interface Leaders extends Page<Place> {
  /** The player's own place, where it is known and on another page. */
  own?: Place;
  /** Why there are none to be had. */
  missing?: 'offline' | 'signed-out';
}

export interface History {
  /** The latest, newest first, with older ones that are pinned or the best. */
  scores: (Score & { hasRecord: boolean })[];
  standing?: Standing;
}

/** What the shelf shows of a player beside one game. */
export interface ShelfFacts {
  /** The best on the board that they played last. */
  best?: Board & { score: number };
  /** The slot of their latest unfinished round. */
  continueSlot?: string;
  /** Whether the game's plain link goes on with an unfinished round. */
  usualBegun: boolean;
  dailyDone: boolean;
  /** Days in a row with the daily game finished, up to today or yesterday. */
  streak: number;
}

/** Leaderboards, and the current player's own scores. */
export interface Scores {
  /** Those that have been played on: the usual ones by name, then the daily ones, newest first. */
  boards(game: string): Promise<Board[]>;
  /** Each player's best, best first. Of equal scores, the earlier one leads. */
  leaders(game: string, board: string, page?: number, classId?: string): Promise<Leaders>;
  history(game: string, board: string): Promise<History>;
  shelf(game: string, today?: string): Promise<ShelfFacts>;
  countPending(game: string): Promise<number>;
  record(scoreId: string): Promise<GameRecord | undefined>;
  pin(scoreId: string, pinned: boolean): Promise<void>;
  /** How many games a guest has finished since a time. */
  countGuests(since: number): Promise<number>;
  /** Gives those to whoever is now signed in. */
  claimGuests(since: number): Promise<void>;
}

export interface Plugins {
  installed(): Promise<InstalledPlugin[]>;
  readFile(plugin: string, path: string): Promise<Uint8Array<ArrayBuffer> | undefined>;
  /** Installs a plugin, or replaces the one with its id. Its scores and settings stay. */
  install(
    plugin: Pick<InstalledPlugin, 'id' | 'manifest' | 'source'>,
    files: Map<string, Uint8Array<ArrayBuffer>>,
  ): Promise<void>;
  enable(id: string, enabled: boolean): Promise<void>;
  /** With `keepScores`, players' scores, settings and saved games wait for it to be installed again. */
  remove(id: string, keepScores: boolean): Promise<void>;
}

export interface Backups {
  /** When this device last made one. */
  lastAt(): Promise<number | undefined>;
  write(progress?: Progress): Promise<Blob>;
  /** Replaces everything, all or nothing. */
  restore?(backup: Backup, progress?: Progress): Promise<void>;
}

export type Pupil = Part<'GET /classes/:classId/pupils', 'answer'>[number];

export interface Classes {
  /** Those that the user teaches or is in. An admin gets all, and a guest none. */
  list(): Promise<SchoolClass[]>;
  create(name: string): Promise<SchoolClass>;
  change(id: string, changes: { name?: string; newCode?: boolean }): Promise<void>;
  remove(id: string): Promise<void>;
  join(code: string): Promise<void>;
  pupils(id: string): Promise<Pupil[]>;
  removePupil(id: string, pupilId: string): Promise<void>;
  scores(id: string, page?: number, pupilId?: string): Promise<Page<NamedScore>>;
}

export interface Sites {
  /** What a site's tags give as their `server`. */
  server: string;
  list(): Promise<Site[]>;
  put(site: Site): Promise<void>;
  remove(id: string): Promise<void>;
  scores(id: string, page?: number, search?: string): Promise<Page<SiteRow>>;
  removeScore(id: string, rowId: string): Promise<void>;
}

export interface Online {
  /** The server's address, where the rooms are. */
  server: string;
  allowsGuests(): Promise<boolean>;
  allowGuests(guests: boolean): Promise<void>;
  /** The player's wins, draws and losses at a game's tables. None for a guest, or with no connection. */
  outcomes(game: string): Promise<Outcomes | undefined>;
}

export interface Unsent {
  scores: number;
  savedGames: number;
  /** Settings, progress, pins and daily tries. */
  others: number;
  /** The last try at sending failed. */
  stuck: boolean;
}

/** What the signed-in player has yet to send to the server. */
export interface Outbox {
  unsent(): Promise<Unsent>;
  /** Tries now. It never rejects: `unsent` tells how it went. */
  send(): Promise<void>;
}

/** The data of a static portal that was at this address, or that is in a backup. */
export interface OldPortal {
  /** None if this browser has nothing of one. */
  find(): Promise<{ users: number; scores: number; broughtAt?: number } | undefined>;
  /** Adds it to the server's: from this file, or else from this browser. */
  bringOver(backup?: Blob): Promise<BroughtOver>;
  /** Deletes it from this browser. */
  remove(): Promise<void>;
}
