import { readFileSync } from 'node:fs';

/** What a process has used, with all its threads. */
export interface Use {
  /** User and system time together. */
  cpuMs: number;
  residentBytes: number;
  /** Sent to the disk. */
  writtenBytes: number;
}

const TICK_MS = 10;

/** Linux only. */
export function useOf(pid: number): Use {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const field = (file: string, name: string): number =>
    Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(read(file))![1]);
  const [user, system] = read('stat').split(') ')[1].split(' ').slice(11).map(Number);
  return {
    cpuMs: (user + system) * TICK_MS,
    residentBytes: field('status', 'VmRSS') * 1024,
    writtenBytes: field('io', 'write_bytes'),
  };
}
