// The same tables serve SQLite and PostgreSQL. So a flag is 0 or 1, a time is in milliseconds, and JSON is text.
import type { HeldFile, Role } from '#protocol';
import type { Kysely } from 'kysely';

type Flag = number;

interface OfBoard {
  game: string;
  board: string;
}

export interface Tables {
  /** The server's own settings. */
  facts: { name: string; value: string };
  users: {
    id: string;
    username: string;
    /** The username in lower case. */
    key: string;
    role: Role;
    /** The display name. */
    name: string;
    profile: string;
    /** What a search finds it by, each word after a space. */
    words: string;
    /** An Argon2id hash, or a static portal's PBKDF2 hash as JSON. */
    password: string | null;
    sealKey: string;
    schoolId: string | null;
    schoolLogin: string | null;
    createdAt: number;
  };
  sessions: { hash: string; userId: string; expiresAt: number };
  classes: { id: string; name: string; code: string; teacherId: string };
  pupils: { classId: string; userId: string };
  kept: { userId: string; game: string; part: 'settings' | 'progress'; value: string; at: number };
  rounds: {
    userId: string;
    /** A hash of the game and the slot, which may be too long for an index. */
    key: string;
    game: string;
    slot: string;
    id: string;
    record: string;
    moves: number;
    version: string;
    at: number;
  };
  dailyTries: { userId: string; game: string; date: string; roundId: string; finished: Flag };
  boards: OfBoard & {
    label: string;
    labelPhrase: string | null;
    order: 'high' | 'low';
    unit: string;
    daily: string | null;
  };
  scores: OfBoard & {
    id: string;
    userId: string;
    score: number;
    at: number;
    ranked: Flag;
    checked: Flag;
    refereed: Flag;
    pinned: Flag;
    marks: string;
    unfinished: string | null;
    unfinishedPhrase: string | null;
  };
  records: { id: string; record: string };
  /** Each player's best ranked score on a board. `rank` is lower for a better one. */
  bests: OfBoard & {
    userId: string;
    scoreId: string;
    score: number;
    unchecked: Flag;
    rank: number;
    at: number;
  };
  plugins: { id: string; manifest: string; source: string; enabled: Flag; installedAt: number };
  /** Plugins' files. SQLite gives an `ArrayBuffer`. */
  files: { hash: string; bytes: Uint8Array | ArrayBuffer; at: number };
  sites: { id: string; origins: string; refereedOnly: Flag };
  siteScores: Tables['boards'] & {
    site: string;
    /** A hash of the game, so that it is posted once. */
    id: string;
    name: string;
    /** The nickname without its case or accents. */
    key: string;
    score: number;
    rank: number;
    at: number;
    refereed: Flag;
  };
  rooms: {
    code: string;
    game: string;
    site: string | null;
    /** For a quick match that has not begun: what its players want. */
    waitsFor: string | null;
    /** New each time that a process takes the room into its memory. */
    lease: string | null;
    process: string | null;
    /** Where the other processes reach that one. */
    address: string | null;
    usedAt: number;
    state: string;
    deal: string | null;
    options: string;
  };
  /** Moves that came together, from move number `first` of a round's match. */
  roomMoves: { code: string; round: number; match: number; first: number; moves: string };
  /** How each account did at each table. */
  outcomes: { userId: string; game: string; round: string; outcome: string; at: number };
  sets: {
    id: string;
    userId: string;
    changedAt: number;
    /** The bytes of its content. */
    size: number;
    /** What a list shows, so that it reads no content. */
    summary: string;
    content: string;
  };
  setFiles: HeldFile & { setId: string; bytes: Uint8Array | ArrayBuffer };
  /** What a score showed of a set. The set may have been deleted, or have come in a link. */
  tries: { scoreId: string; setId: string; practice: Flag; time: number | null; report: string };
  assignments: {
    id: string;
    classId: string;
    setId: string;
    game: string;
    due: string | null;
    assignedAt: number;
  };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
