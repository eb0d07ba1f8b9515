import { createApi, filesOf, type Api } from '#protocol';
import { startServer } from '#server';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomSeed } from 'parlour/core';
import type { Plugin } from '../../../libs/host/src/plugins/plugin.js';
import { ownPackage } from '../own-package.js';

/** A real server on a database that lasts as long as this process. */
export class RoomServer {
  readonly port: number;
  readonly #api: Api;

  private constructor(port: number, api: Api) {
    this.port = port;
    this.#api = api;
  }

  static async start(): Promise<RoomServer> {
    const data = mkdtempSync(join(tmpdir(), 'parlour-dev-'));
    const password = randomSeed();
    process.once('exit', () => rmSync(data, { recursive: true, force: true }));
    // A signal would otherwise skip the exit handler.
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());
    const { portal, version } = ownPackage;
    const { address } = await startServer({
      ...{ host: '127.0.0.1', port: 0, data, portal, version },
      adminPassword: password,
      forDevelopment: true,
    });
    const { token } = await createApi(address)('POST /sessions', {
      body: { username: 'admin', password },
    });
    return new RoomServer(
      Number(new URL(address).port),
      createApi(address, { authorization: `Bearer ${token}` }),
    );
  }

  /** Installs a plugin as an admin would, and gives the code of a new room for it. */
  async roomFor({ manifest, read }: Plugin): Promise<string> {
    for (const path of filesOf(manifest).keys())
      await this.#api('POST /plugin-files', { body: await read(path) });
    await this.#api('PUT /plugins/:pluginId', {
      pluginId: manifest.id,
      body: { manifest, source: '' },
    });
    return (await this.#api('POST /rooms', { body: { game: manifest.id } })).code;
  }
}
