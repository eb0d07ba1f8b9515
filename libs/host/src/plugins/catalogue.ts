import { readManifest, type InstalledPlugin } from '#protocol';
import { causeOf, type Plugins } from '#store';
import { jsonFault, ParlourError, phrase, type Phrase } from 'parlour/core';
import { fetchPlugin, fetchText } from './fetch-plugin.js';
import { pluginOver, type Plugin } from './plugin.js';
import * as v from 'valibot';

/** A game that was listed: ready to play, or with the reason why it is not. */
export type Listing = { plugin: Plugin } | { source: string; problem: Phrase };

const catalogue = v.object({
  games: v.array(
    v.object({
      manifest: v.string(),
      /** Read in place of the manifest, which a tab of an earlier release still needs. */
      short: v.fallback(v.optional(v.string()), undefined),
      trusted: v.optional(v.boolean(), false),
    }),
  ),
  /** A server adds this to the list that it serves. */
  api: v.fallback(v.optional(v.boolean(), false), false),
});

function readCatalogue(text: string): v.InferOutput<typeof catalogue> {
  const { success, output, issues } = v.safeParse(
    v.pipe(v.string(), v.parseJson(), catalogue),
    text,
  );
  if (success) return output;
  const cause =
    issues[0].type === 'parse_json'
      ? `It is not JSON, since ${jsonFault(text)}.`
      : `It must be JSON of the form { "games": [{ "manifest": "<address>", "trusted": true }] }: see "${v.getDotPath(issues[0]) ?? 'games'}".`;
  throw new ParlourError(
    'bad-list',
    phrase('The list of games cannot be read. {cause}', { cause }),
  );
}

export interface SiteCatalogue {
  listings: Listing[];
  /** Whether the site has Parlour's API. Unknown if the list did not load. */
  api?: boolean;
}

/** The games of a site's `games.json`. One that fails is listed with its problem, and stops no other. */
export async function loadSiteCatalogue(url: string): Promise<SiteCatalogue> {
  const load = async (manifest: string, trusted: boolean): Promise<Listing> => {
    if (!URL.canParse(manifest, url))
      return { source: manifest, problem: phrase('That is no address.') };
    try {
      return { plugin: { ...(await fetchPlugin(new URL(manifest, url).href)), trusted } };
    } catch (error) {
      return { source: manifest, problem: causeOf(error) };
    }
  };
  try {
    const { games, api } = readCatalogue(await fetchText(url));
    return {
      api,
      listings: await Promise.all(
        games.map(({ manifest, short, trusted }) => load(short ?? manifest, trusted)),
      ),
    };
  } catch (error) {
    return { listings: [{ source: 'games.json', problem: causeOf(error) }] };
  }
}

export function installedPlugin(plugins: Plugins, { id, manifest }: InstalledPlugin): Listing {
  try {
    return {
      plugin: pluginOver(readManifest(manifest), (path) => plugins.readFile(id, path)),
    };
  } catch (error) {
    return { source: id, problem: causeOf(error) };
  }
}
