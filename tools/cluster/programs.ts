import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { aptInstall } from '../browser/apt.js';
import { findOnPath } from '../browser/find-chrome.js';

/** Each program's Debian package. A package's service has its name. */
const PACKAGES = {
  initdb: 'postgresql',
  'redis-server': 'redis-server',
  nginx: 'nginx',
  openssl: 'openssl',
};

type Program = keyof typeof PACKAGES;

const POSTGRES_VERSIONS = '/usr/lib/postgresql';

/** Debian keeps PostgreSQL's programs, and for ordinary users nginx, off the path. */
function find(program: Program): string | undefined {
  const versions = existsSync(POSTGRES_VERSIONS) ? readdirSync(POSTGRES_VERSIONS) : [];
  const folders = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(POSTGRES_VERSIONS, version, 'bin'));
  return (
    findOnPath(program) ??
    [...folders, '/usr/sbin'].map((folder) => join(folder, program)).find(existsSync)
  );
}

export function pathOf(program: Program): string {
  const path = find(program);
  if (!path) throw new Error(`${program} was not found: install ${PACKAGES[program]}.`);
  return path;
}

/** Debian starts a server that it has just installed, and again at each boot. */
function turnOff(service: string): void {
  const [command, ...asRoot] = process.getuid?.() === 0 ? ['env'] : ['sudo', '-n'];
  for (const words of [
    ['invoke-rc.d', service, 'stop'],
    ['update-rc.d', service, 'disable'],
  ])
    spawnSync(command, [...asRoot, ...words], { stdio: 'ignore' });
}

/** Installs those that are missing, or throws saying what to install. */
export function ensurePrograms(): void {
  const programs = Object.keys(PACKAGES) as Program[];
  const missing = programs.filter((program) => !find(program)).map((program) => PACKAGES[program]);
  if (missing.length && aptInstall(...missing))
    missing.filter((name) => existsSync(`/etc/init.d/${name}`)).forEach(turnOff);
  programs.forEach(pathOf);
}
