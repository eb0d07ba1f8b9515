import type { OptionSpec } from 'parlour/core';
import { readKeys } from './keys.js';
import { readBoard, readQueue } from './practice.js';

export type Mode = 'marathon' | 'sprint' | 'ultra' | 'classic';

export interface BlocksOptions {
  mode: Mode;
  level: number;
  das: number;
  arr: number;
  keys: string | null;
  buttons: 'auto' | 'on' | 'off';
  autoplay: boolean;
  board: string[] | null;
  queue: string | null;
}

export const MODE_NAMES: Record<Mode, string> = {
  marathon: 'Marathon',
  sprint: 'Sprint',
  ultra: 'Ultra',
  classic: 'Classic',
};

const HANDLING = { kind: 'integer', min: 0, max: 1000, cosmetic: true, live: true } as const;
const DATA = { kind: 'data', default: null, advanced: true } as const;

export const options: OptionSpec<BlocksOptions> = {
  mode: { kind: 'choice', label: 'Mode', default: 'marathon', values: MODE_NAMES },
  level: {
    kind: 'integer',
    label: 'First level',
    default: 1,
    min: 1,
    max: 20,
    when: { mode: ['marathon'] },
  },
  das: { ...HANDLING, label: 'Delay (DAS, ms)', default: 167 },
  arr: { ...HANDLING, label: 'Repeat (ARR, ms)', default: 33 },
  keys: { ...DATA, label: 'Keys', cosmetic: true, parse: readKeys },
  buttons: {
    kind: 'choice',
    label: 'Touch buttons',
    default: 'auto',
    values: { auto: 'Auto', on: 'On', off: 'Off' },
    cosmetic: true,
  },
  autoplay: {
    kind: 'flag',
    label: 'The computer plays',
    default: false,
    cosmetic: true,
    advanced: true,
  },
  board: { ...DATA, label: 'Practice board', practice: true, parse: readBoard },
  queue: { ...DATA, label: 'First pieces', practice: true, parse: readQueue },
};
