import { gameLanguagePath, readLanguageScript, readManifest, type Manifest } from '#protocol';
import type { AskReferee } from '#rooms';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ParlourError, phrase, type GameRecord, type Verdict } from 'parlour/core';
import type { Db } from '../database/tables.js';
import { readFile } from '../plugins/queries.js';
import { GameRules } from './game-rules.js';

export interface Game {
  manifest: Manifest;
  onShelf: boolean;
  /** Replays a record. Gives nothing for a game without rules. */
  verify(record: GameRecord): Promise<Verdict | undefined>;
  referee(): Promise<AskReferee>;
}

/** A game's translations, by `textId`. */
export type Words = ReturnType<typeof readLanguageScript>;

/** The games that this server has: those of its portal's build, and the installed plugins. */
export class Games {
  readonly #db: Db;
  readonly #own = new Map<string, Game>();
  readonly #rules = new Map<string, GameRules>();
  /** Where each of its own games lies. */
  readonly #folders = new Map<string, string>();
  /** By a file's path, or a plugin's by its hash. */
  readonly #words = new Map<string, Words>();

  constructor(db: Db, portal: string) {
    this.#db = db;
    const read = (path: string): string => readFileSync(join(portal, path), 'utf8');
    const { games } = JSON.parse(read('games.json')) as { games: { manifest: string }[] };
    for (const { manifest: path } of games) {
      const manifest = readManifest(read(path));
      const script = async (): Promise<string> => read(join(dirname(path), manifest.rules!));
      this.#own.set(manifest.id, this.gameOf(manifest, path, script, true));
      this.#folders.set(manifest.id, join(portal, dirname(path)));
    }
  }

  get ownManifests(): Manifest[] {
    return [...this.#own.values()].map(({ manifest }) => manifest);
  }

  /** A plugin that is off the shelf counts too, since its scores may still be on their way. */
  async find(id: string): Promise<Game> {
    const own = this.#own.get(id);
    if (own) return own;
    const row = await this.#db
      .selectFrom('plugins')
      .select(['manifest', 'enabled'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow(
        () => new ParlourError('no-game', phrase('This server has no game "{id}".', { id })),
      );
    const manifest = JSON.parse(row.manifest) as Manifest;
    const hash = manifest.files?.[manifest.rules ?? ''] ?? '';
    const game = this.gameOf(manifest, hash, async () => String(await readFile(this.#db, hash)));
    return { ...game, onShelf: !!row.enabled };
  }

  /** Its language file is read, never run. Gives nothing if it has none, and rejects if that is broken. */
  async wordsOf(id: string, language: string): Promise<Words | undefined> {
    const { manifest } = await this.find(id);
    const path = gameLanguagePath(manifest, language);
    if (!path) return undefined;
    const folder = this.#folders.get(id);
    const key = folder ? join(folder, path) : manifest.files![path];
    if (!this.#words.has(key)) {
      const file = folder ? readFileSync(key) : await readFile(this.#db, key);
      this.#words.set(key, readLanguageScript(String(file)));
    }
    return this.#words.get(key);
  }

  /** Games with the same `scriptId` share their threads. */
  gameOf(
    manifest: Manifest,
    scriptId: string,
    readScript: () => Promise<string>,
    trusted = false,
  ): Game {
    const key = [scriptId, trusted].join();
    const rules = async (): Promise<GameRules> => {
      const script = this.#rules.has(key) ? '' : await readScript();
      if (!this.#rules.has(key)) this.#rules.set(key, new GameRules(script, trusted));
      return this.#rules.get(key)!;
    };
    return {
      manifest,
      onShelf: true,
      verify: async (record) => (manifest.rules ? (await rules()).verify(record) : undefined),
      referee: async () => (await rules()).referee,
    };
  }

  stop(): void {
    for (const rules of this.#rules.values()) rules.stop();
  }
}
