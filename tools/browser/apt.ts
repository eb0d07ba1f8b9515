import { spawnSync } from 'node:child_process';
import { findOnPath } from './find-chrome.js';

/** Installs Debian packages where that needs no password. Says whether it worked. */
export function aptInstall(...packages: string[]): boolean {
  if (!findOnPath('apt-get')) return false;
  const [command, ...asRoot] = process.getuid?.() === 0 ? ['env'] : ['sudo', '-n', 'env'];
  const apt = (...args: string[]): boolean =>
    spawnSync(command, [...asRoot, 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args], {
      stdio: 'ignore',
    }).status === 0;
  console.log(`Trying to install ${packages.join(', ')} with apt…`);
  return apt('update') && apt('install', '-y', '--no-install-recommends', ...packages);
}
