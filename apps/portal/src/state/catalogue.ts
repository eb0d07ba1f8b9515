import { installedPlugin, loadSiteCatalogue, type Listing, type Plugin } from '#host';
import { clashOf, type InstalledPlugin } from '#protocol';
import type { Plugins } from '#store';
import type { ReactiveControllerHost } from 'lit';
import { Live } from './live.js';

export type Problem = Exclude<Listing, { plugin: Plugin }>;

export const CATALOGUE_URL = new URL('games.json', document.baseURI).href;

/** The games on offer: those that the site lists, then those that an admin installed. */
export class Catalogue {
  readonly #host: ReactiveControllerHost;
  readonly #installed: Live<InstalledPlugin[]>;
  /** By id and time of installing, so that a plugin stays the same object until it is updated. */
  readonly #opened = new Map<string, Listing>();
  readonly #plugins: Plugins;
  #site: Listing[];

  constructor(host: ReactiveControllerHost, plugins: Plugins, site: Listing[]) {
    this.#host = host;
    this.#installed = new Live(host, () => plugins.installed());
    this.#plugins = plugins;
    this.#site = site;
  }

  get loaded(): boolean {
    return this.#installed.settled;
  }

  get installed(): InstalledPlugin[] {
    return this.#installed.value ?? [];
  }

  get plugins(): Plugin[] {
    return this.#listings().flatMap((listing) => ('plugin' in listing ? listing.plugin : []));
  }

  /** The games that are listed and cannot be played, with the cause. */
  get problems(): Problem[] {
    return this.#listings().filter((listing) => 'problem' in listing);
  }

  find(id?: string | null): Plugin | undefined {
    return this.plugins.find(({ manifest }) => manifest.id === id);
  }

  async reload(): Promise<void> {
    this.#site = (await loadSiteCatalogue(CATALOGUE_URL)).listings;
    this.#host.requestUpdate();
  }

  #listings(): Listing[] {
    const accepted: Plugin['manifest'][] = [];
    const installed = this.installed.filter(({ enabled }) => enabled).map((row) => this.#open(row));
    return [...this.#site, ...installed].map((listing) => {
      if (!('plugin' in listing)) return listing;
      const { manifest } = listing.plugin;
      const problem = clashOf(manifest, accepted);
      if (problem) return { source: manifest.title, problem };
      accepted.push(manifest);
      return listing;
    });
  }

  #open(row: InstalledPlugin): Listing {
    const key = `${row.id} ${row.installedAt}`;
    if (!this.#opened.has(key)) this.#opened.set(key, installedPlugin(this.#plugins, row));
    return this.#opened.get(key)!;
  }
}
