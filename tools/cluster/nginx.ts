import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Daemon, type Launch } from './daemon.js';
import { freePort } from './free-port.js';
import { pathOf } from './programs.js';

const EXAMPLE = 'docs/nginx.conf';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** What a system's own nginx.conf gives the example, as one process that writes only in its folder. */
const MAIN = `daemon off; master_process off; pid nginx.pid; error_log stderr notice;
events {}
http {
  access_log off;
  ${TEMPORARY.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
  include parlour.conf;
}`;

export interface Proxied {
  /** The two processes. */
  ports: number[];
  /** With both its slashes. */
  path?: string;
  /** Whether the processes get addresses without that path. */
  takesPathOff?: boolean;
}

function substitute(text: string, changes: Record<string, string>): string {
  for (const [from, to] of Object.entries(changes)) {
    if (!text.includes(from)) throw new Error(`${EXAMPLE} no longer has "${from}".`);
    text = text.replaceAll(from, to);
  }
  return text;
}

/** nginx on the manual's example, with other addresses and paths. */
export class Nginx extends Daemon {
  url = '';
  /** Its certificate is signed by nobody. */
  secureUrl = '';

  constructor(readonly proxied: Proxied) {
    super();
  }

  async #makeCertificate(): Promise<void> {
    const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1
      -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem`;
    await promisify(execFile)(pathOf('openssl'), words.split(/\s+/), { cwd: this.folder });
  }

  protected async prepare(): Promise<Launch> {
    const { ports, path = '/', takesPathOff } = this.proxied;
    await this.#makeCertificate();
    const [plain, secure] = await Promise.all([freePort(), freePort()]);
    this.url = `http://127.0.0.1:${plain}${path}`;
    this.secureUrl = `https://127.0.0.1:${secure}${path}`;
    const example = substitute(readFileSync(EXAMPLE, 'utf8'), {
      '127.0.0.1:4301 ': `127.0.0.1:${ports[0]} `,
      '127.0.0.1:4302 ': `127.0.0.1:${ports[1]} `,
      'listen 80;': `listen 127.0.0.1:${plain};`,
      'listen 443 ': `listen 127.0.0.1:${secure} `,
      '/etc/ssl/parlour': this.folder,
      'location / ': `location ${path} `,
      'http://parlour;': `http://parlour${takesPathOff ? '/' : ''};`,
    });
    writeFileSync(join(this.folder, 'parlour.conf'), example);
    writeFileSync(join(this.folder, 'nginx.conf'), MAIN);
    return {
      command: [pathOf('nginx'), '-e', 'stderr', '-p', this.folder, '-c', 'nginx.conf'],
      // It logs its version once its ports are open.
      ready: /\[notice\].* nginx\/\d/,
      signal: 'SIGKILL',
    };
  }
}
