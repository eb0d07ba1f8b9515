import { installedPlugin, loadSiteCatalogue, type Listing, type Plugin } from '#host';
import { clashOf, type InstalledPlugin } from '#protocol';
import type { Plugins } from '#store';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { loader } from './language-choice.js';
import { games, language, translations } from './language.js';
import { Live } from './live.js';

export type Problem = Exclude<Listing, { plugin: Plugin }>;

export const CATALOGUE_URL = new URL('games.json', document.baseURI).href;

/** A game whose manifest reads in the portal's language, whichever that is by then. */
const inLanguage = (plugin: Plugin): Plugin => ({
  ...plugin,
  get manifest() {
    return translations.get(plugin)?.[language.tag]?.manifest ?? plugin.manifest;
  },
});

/** The games on offer: those that the site lists, then those that an admin installed. */
export class Catalogue implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #installed: Live<InstalledPlugin[]>;
  /** By id and time of installing, so that a plugin stays the same object until it is updated. */
  readonly #opened = new Map<string, Listing>();
  readonly #plugins: Plugins;
  readonly #shown = new WeakMap<Plugin, Plugin>();
  #site: Listing[];
  #translated = false;

  constructor(host: ReactiveControllerHost, plugins: Plugins, site: Listing[]) {
    this.#host = host;
    this.#installed = new Live(host, () => plugins.installed());
    this.#plugins = plugins;
    this.#site = site;
    host.addController(this);
  }

  /** Loads the words of any game that is new on offer. */
  hostUpdate(): void {
    const offered = this.#offered();
    if (!this.#installed.settled || offered.every((each) => games.get(each.manifest.id) === each))
      return;
    for (const plugin of offered) games.set(plugin.manifest.id, plugin);
    if (language.tag === 'en') return;
    void loader()
      .then(({ translateGames }) => translateGames(language.tag))
      .finally(() => {
        this.#translated = true;
        this.#host.requestUpdate();
      });
  }

  get loaded(): boolean {
    const waits = language.tag !== 'en' && games.size > 0;
    return this.#installed.settled && (this.#translated ||= !waits);
  }

  get installed(): InstalledPlugin[] {
    return this.#installed.value ?? [];
  }

  get plugins(): Plugin[] {
    return this.#offered().map((plugin) => {
      if (!this.#shown.has(plugin)) this.#shown.set(plugin, inLanguage(plugin));
      return this.#shown.get(plugin)!;
    });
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

  #offered(): Plugin[] {
    return this.#listings().flatMap((listing) => ('plugin' in listing ? listing.plugin : []));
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
