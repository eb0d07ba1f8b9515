import { readPluginFile, type InstalledPlugin, type Store } from '#store';
import * as v from 'valibot';
import { fetchPlugin, fetchText } from './fetch-plugin.js';
import { readManifest, type Manifest } from './manifest.js';
import { pluginOver, type Plugin } from './plugin.js';

/** A game that was listed: ready to play, or with the reason why it is not. */
export type Listing = { plugin: Plugin } | { source: string; problem: string };

const catalogue = v.object({
  games: v.array(v.object({ manifest: v.string(), trusted: v.optional(v.boolean(), false) })),
});

/** Why a game cannot join these others. */
export function clashOf(manifest: Manifest, others: Manifest[]): string | undefined {
  for (const field of ['id', 'tag'] as const) {
    const other = others.find((candidate) => candidate[field] === manifest[field]);
    if (other) return `The ${field} "${manifest[field]}" is taken by ${other.title}.`;
  }
}

/** The games of a site's `games.json`. One that fails is listed with its problem, and stops no other. */
export async function loadSitePlugins(url: string): Promise<Listing[]> {
  const text = await fetchText(url).catch((error: Error) => error);
  if (text instanceof Error) return [{ source: 'games.json', problem: text.message }];
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), catalogue), text);
  if (!success)
    return [
      {
        source: 'games.json',
        problem:
          'It must be JSON of the form { "games": [{ "manifest": "<address>", "trusted": true }] }.',
      },
    ];

  return Promise.all(
    output.games.map(async ({ manifest, trusted }) => {
      try {
        return { plugin: { ...(await fetchPlugin(new URL(manifest, url).href)), trusted } };
      } catch (error) {
        return { source: manifest, problem: (error as Error).message };
      }
    }),
  );
}

export function installedPlugin(store: Store, { id, manifest }: InstalledPlugin): Listing {
  try {
    return {
      plugin: pluginOver(readManifest(manifest), (path) => readPluginFile(store, id, path)),
    };
  } catch (error) {
    return { source: id, problem: (error as Error).message };
  }
}
