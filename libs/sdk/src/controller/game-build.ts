import type { OptionSpecs } from 'parlour/core';
import type { Program } from '../worker/threads.js';

/** What the Vite plugin makes of a game's folder. A game imports it from `virtual:parlour-game`. */
export interface GameBuild {
  id: string;
  tag: string;
  title: string;
  version: string;
  options: OptionSpecs;
  engine: Program;
  /** The languages that it has a file for. */
  languages?: string[];
  /** The address of one of the manifest's `files`. */
  locate(path: string): string | Promise<string>;
}
