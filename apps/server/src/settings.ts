import type { RoomTimes } from '#rooms';

/** What `parlour server` is told by its flags and variables. */
export interface Settings {
  port: number;
  host: string;
  /** The folder for the SQLite file. */
  data: string;
  databaseUrl?: string;
  redisUrl?: string;
  /** Where browsers find the portal, with a closing slash. */
  publicUrl?: URL;
  trustProxy?: boolean;
  /** Where the other processes reach this one, as `host:port`. */
  peerAddress?: string;
  /** How many megabytes each teacher's sets may take. */
  setQuota?: number;
  roomTimes?: Partial<RoomTimes>;
  adminPassword?: string;
  /** Inside `parlour dev`: it logs only errors, leaves signals alone, and serves no service worker. */
  forDevelopment?: boolean;
  /** The built portal's folder. */
  portal: string;
  version: string;
}
