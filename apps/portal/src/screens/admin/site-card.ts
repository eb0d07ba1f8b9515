import type { Plugin } from '#host';
import type { Site, SiteRow } from '#protocol';
import { formatScore, icon, startDownload } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Copy, Download, Trash2 } from 'lucide';
import { ask } from '../../parts/dialog.js';
import { selectField, textField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { pager } from '../../parts/pager.js';
import { plainTable } from '../../parts/plain-table.js';
import { copyText } from '../../parts/share.js';
import { StoreElement } from '../../parts/store-element.js';
import { shortDate } from '../../parts/wording.js';
import { Live } from '../../state/live.js';
import { toast } from '../../state/notices.js';
import { embedZip } from '../embed/embed-files.js';

export const originsField = (origins: string[] = []): TemplateResult =>
  textField({
    name: 'origins',
    label: 'Origins',
    hint: 'such as https://example.org',
    value: origins.join(' '),
  });

export const readOrigins = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

const RANKED = { all: 'Any game that replays', refereed: 'Only refereed races of one' };

const SCRIPTS = ['parlour-host.js', 'parlour-leaderboard.js'];

/** With `copied`, the scripts lie beside the page. An installed plugin's always does. */
function snippetOf(
  server: string,
  site: string,
  { manifest, url }: Plugin,
  copied = false,
): string {
  const { id, tag, script } = manifest;
  const own = `server="${server}" site="${site}"`;
  const sources = [
    ...SCRIPTS.map((name) => (copied ? name : `${server}/embed/${name}`)),
    url && !copied ? new URL(script, url).href : script,
  ];
  return [
    ...sources.map((source) => `<script src="${source}"></script>`),
    `<parlour-host ${own}><${tag}></${tag}></parlour-host>`,
    `<parlour-leaderboard ${own} game="${id}"></parlour-leaderboard>`,
  ].join('\n');
}

/** One site: its origins, the HTML for its pages, and what its visitors have posted. */
@customElement('parlour-site')
export class SiteCard extends StoreElement {
  @property({ attribute: false }) site!: Site;
  @property({ attribute: false }) plugins: Plugin[] = [];
  @state() private game?: string;
  @state() private asked = { page: 0, search: '' };
  readonly #job = new Job(this);
  readonly #scores = new Live(
    this,
    () => this.store.sites!.scores(this.site.id, this.asked.page, this.asked.search),
    () => this.asked,
  );

  readonly #save = this.#job.submit(async ({ origins }) => {
    await this.store.sites!.put({ ...this.site, origins: readOrigins(origins) });
    toast('Origins saved.');
  });

  readonly #setRanked = (ranked: string): unknown =>
    this.#job.run(async () => {
      await this.store.sites!.put({ ...this.site, refereedOnly: ranked === 'refereed' });
      toast('Saved.');
    });

  override render(): TemplateResult {
    const { id, origins } = this.site;
    const checked = this.plugins.filter(({ manifest }) => manifest.rules);
    const plugin = checked.find(({ manifest }) => manifest.id === this.game) ?? checked[0];
    const code = snippetOf(this.store.sites!.server, id, plugin);
    const games = checked.map(({ manifest }): [string, string] => [manifest.id, manifest.title]);
    const { items = [], more = false } = this.#scores.value ?? {};
    const { page, search } = this.asked;
    return html`<section class="card stack" aria-label=${id}>
      <div class="headline">
        <h2 translate="no">${id}</h2>
        <button class="button danger" @click=${() => this.#remove()}>Delete site</button>
      </div>
      <form class="inline-form" novalidate @submit=${this.#save}>
        ${originsField(origins)}<button class="button">Save origins</button>
      </form>
      ${selectField('Its leaderboards rank', Object.entries(RANKED), this.site.refereedOnly ? 'refereed' : 'all', this.#setRanked)}
      ${this.#job.render()}
      <div class="inline-form">
        ${selectField('HTML for', games, plugin.manifest.id, (game) => (this.game = game))}
        <button class="button" @click=${() => copyText('HTML', code)}>
          ${icon(Copy)}Copy HTML
        </button>
        <button class="button" @click=${() => this.#download(plugin)}>
          ${icon(Download)}Download zip
        </button>
      </div>
      <pre class="code" translate="no">${code}</pre>
      <p class="aside">
        ${plugin.url ? 'This loads the game from here. With the zip’s files on the site itself, the game plays also while this server is down.' : 'This game is a plugin, so put the zip’s files beside the page.'}
      </p>
      ${items.length || search ? textField({ name: 'search', label: 'Find a nickname', type: 'search', typed: ({ value }) => (this.asked = { page: 0, search: value }) }) : ''}
      ${
        items.length
          ? plainTable(
              ['Nickname', 'Score', 'Remove'],
              items.map((row) => this.#cells(row)),
            )
          : html`<p class="aside">No scores${search ? ' under that name' : ' yet'}.</p>`
      }
      ${pager(page, more, (next) => (this.asked = { page: next, search }))}
    </section>`;
  }

  #cells(row: SiteRow): unknown[] {
    const remove = (): unknown =>
      this.#job.run(async () => {
        if (
          await ask(
            'Remove this score?',
            `${row.name}’s ${formatScore(row)} goes for good.`,
            'Remove',
          )
        )
          await this.store.sites!.removeScore(this.site.id, row.id);
      });
    const game =
      this.plugins.find(({ manifest }) => manifest.id === row.game)?.manifest.title ?? row.game;
    return [
      html`<bdi translate="no">${row.name}</bdi>`,
      html`${formatScore(row)} <small>${game}, ${row.label}, ${shortDate(row.at)}</small>`,
      html`<button class="icon-button" aria-label="Remove ${row.name}’s score" @click=${remove}>
        ${icon(Trash2)}
      </button>`,
    ];
  }

  #download(plugin: Plugin): void {
    const { id } = this.site;
    const body = snippetOf(this.store.sites!.server, id, plugin, true);
    void this.#job.run(async (progress) =>
      startDownload(`${id}.zip`, await embedZip(plugin, body, progress, SCRIPTS)),
    );
  }

  #remove(): void {
    void this.#job.run(async () => {
      const { id } = this.site;
      if (await ask(`Delete ${id}?`, 'Its scores go for good. Its games still play.', 'Delete'))
        await this.store.sites!.remove(id);
    });
  }
}
