// What the studio and a set's players ask of data.
import type {
  Assignment,
  GivenAssignment,
  ItemSet,
  Manifest,
  Score,
  SetEdit,
  SetGame,
  SetSummary,
} from '#protocol';

export type { SetSummary };

/** A finished game of a set. Its `report` is there. */
export type SetTry = Score & {
  /** Its player's display name. */
  player: string;
  hasRecord: boolean;
};

/** A set is its maker's. Without a server, one that a guest made is open to anyone at the device. */
export interface Sets {
  /** The least role that may make them. None where a guest may. */
  makers?: 'teacher';
  /** Whether a set's id alone is a link that works on other devices. */
  linksById: boolean;
  /** The user's own, the last changed first. */
  list(): Promise<SetSummary[]>;
  /** None if there is no such set of the user's. */
  read(id: string): Promise<ItemSet | undefined>;
  /** Rejects with the code `id-taken` if any set has its id. */
  create(set: ItemSet): Promise<void>;
  /** All or nothing, on the set as it is by now. Gives what that made of it. Rejects with `gone` if it was deleted. */
  edit(id: string, edits: SetEdit[]): Promise<ItemSet>;
  /** With its media and its assignments. Players keep their scores. */
  remove(id: string): Promise<void>;
  /** Keeps one of a set's own files, before any cell names it. Rejects with `too-large` past a limit. */
  addMedia(id: string, name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  /** One of any set's own files, for whoever knows its name. */
  readMedia(name: string): Promise<Blob | undefined>;
  /** For whoever has a set's id. None if there is no such set. */
  forGame(id: string, manifest: Manifest): Promise<SetGame | undefined>;
  /** For its maker: everyone's tries, oldest first, without practice. */
  tries(id: string): Promise<SetTry[]>;
  /** The current player's, or the guest's, oldest first, with practice. */
  ownTries(id: string): Promise<SetTry[]>;
}

/** A set and a game for a class. A pupil has done it once they have finished that game since it was given. */
export interface Assignments {
  /** The signed-in pupil's, the soonest due first. */
  toDo(): Promise<Assignment[]>;
  /** Each of these has the latest first. */
  ofSet(setId: string): Promise<GivenAssignment[]>;
  ofClass(classId: string): Promise<GivenAssignment[]>;
  /** Giving one again changes only when it is due. */
  give(assignment: Pick<Assignment, 'classId' | 'setId' | 'game' | 'due'>): Promise<void>;
  remove(assignment: Pick<Assignment, 'classId' | 'id'>): Promise<void>;
}
