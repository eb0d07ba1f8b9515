import { hexHashOf, integrityOf, readManifest, type Manifest } from '#protocol';
import { ensure, phrase } from 'parlour/core';
import { CONTENTS, SCRIPT, type PackedGame } from './pack-game.js';

type Bytes = Uint8Array<ArrayBuffer>;

/** What whoever wraps a game may say of it. */
export interface WrapChoices {
  id?: string;
  title?: string;
  /** A selector for where the score is shown. */
  score?: string;
  /** A selector for what appears at the end. */
  end?: string;
  ranking?: Manifest['ranking'];
  /** The window that the game is made for. */
  size?: { width: number; height: number };
}

export function readSize(text?: string): WrapChoices['size'] {
  if (text === undefined) return undefined;
  const [, width, height] = /^([1-9]\d{1,3}) ?[x×] ?([1-9]\d{1,3})$/i.exec(text) ?? [];
  ensure(
    width,
    phrase('A size is a width and a height in pixels, such as 800x600.'),
    'bad-manifest',
  );
  return { width: Number(width), height: Number(height) };
}

/** An id for a game of this title, other than those taken. */
export function idFor(title: string, taken: string[] = []): string {
  const words = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  // Letters of other scripts go by their numbers, so that two such titles get two ids.
  const spelt = words.replace(/(?![a-z])\p{L}/gu, (letter) => letter.codePointAt(0)!.toString(36));
  const slug = (spelt.slice(0, 50).match(/[a-z0-9]+/g) ?? []).join('-');
  const first = /^[a-z]/.test(slug) ? slug : `game${slug && '-'}${slug}`;
  let id = first;
  for (let count = 2; taken.includes(id); count++) id = `${first}-${count}`;
  return id;
}

/** A portal that cannot run wrapped games runs this, as it would any plugin's script. */
const scriptFor = (tag: string): string => `customElements.define(
  '${tag}',
  class extends HTMLElement {
    connectedCallback() {
      this.textContent = 'This game needs a newer Parlour portal.';
    }
  },
);
`;

/** The manifest of a packed game, and every file that it names. */
export async function wrappedManifest(
  game: PackedGame,
  { title = game.title, id = idFor(title), score, end, ranking, size }: WrapChoices = {},
): Promise<{ manifest: Manifest; files: Map<string, Bytes> }> {
  ensure(
    !score === !end,
    phrase('A score needs both selectors: where it is shown, and what appears at the end.'),
    'bad-manifest',
  );
  ensure(
    `${score}`.length <= 200 && `${end}`.length <= 200,
    phrase('A selector can have at most 200 characters.'),
    'bad-manifest',
  );
  const tag = ['wrapped', ...id.split('-').filter(Boolean)].join('-');
  const script = new TextEncoder().encode(scriptFor(tag));
  const hashes: Record<string, string> = {};
  for (const [path, bytes] of game.files) hashes[path] = await integrityOf(bytes);
  const manifest = readManifest({
    api: 1,
    id,
    // Such a game names no version, and this changes with its files.
    version: (await hexHashOf(new TextEncoder().encode(JSON.stringify(hashes)))).slice(0, 7),
    title,
    description: game.description ?? '',
    author: game.author,
    cover: game.cover,
    ranking: ranking ?? (score || game.callsFinish ? 'high' : undefined),
    wrapped: { contents: CONTENTS, score, end, size },
    tag,
    script: SCRIPT,
    integrity: await integrityOf(script),
    files: hashes,
  });
  return { manifest, files: new Map([...game.files, [SCRIPT, script]]) };
}
