// A server's backup is JSON, a value to a line: a header, batches of a table's rows, and the count of them all.
import type { Tables } from '../database/tables.js';

export const KIND = 'server-backup';

/** Each table with its key, after the tables that it refers to. Sessions and rooms are in no backup. */
export const TABLES: {
  [Name in Exclude<keyof Tables, 'sessions' | 'rooms' | 'roomMoves'>]: (keyof Tables[Name])[];
} = {
  facts: ['name'],
  users: ['id'],
  classes: ['id'],
  pupils: ['classId', 'userId'],
  kept: ['userId', 'game', 'part'],
  rounds: ['userId', 'key'],
  dailyTries: ['userId', 'game', 'date'],
  boards: ['game', 'board'],
  scores: ['id'],
  records: ['id'],
  bests: ['userId', 'game', 'board'],
  plugins: ['id'],
  files: ['hash'],
  sites: ['id'],
  siteScores: ['site', 'id'],
  outcomes: ['userId', 'game', 'round'],
  sets: ['id'],
  setFiles: ['setId', 'name'],
  tries: ['scoreId'],
  assignments: ['id'],
};

export type TableName = keyof typeof TABLES;

/** Their column `bytes` is written in base64. */
export const FILE_TABLES: TableName[] = ['files', 'setFiles'];
