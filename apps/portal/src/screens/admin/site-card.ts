import type { Plugin } from '#host';
import type { Site, SiteRow } from '#protocol';
import { icon, startDownload } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Copy, Download, Trash2 } from 'lucide';
import { ask } from '../../parts/dialog.js';
import { dotted } from '../../parts/dotted.js';
import { selectField, textField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { pager } from '../../parts/pager.js';
import { plainTable } from '../../parts/plain-table.js';
import { copyText } from '../../parts/share.js';
import { StoreElement } from '../../parts/store-element.js';
import { boardName, scoreText, shortDate } from '../../parts/wording.js';
import { LANGUAGES } from '../../state/language-choice.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { toast } from '../../state/notices.js';
import { attributesText, embedZip, languageAttribute } from '../embed/embed-files.js';

export const originsField = (origins: string[] = []): TemplateResult =>
  textField({
    name: 'origins',
    label: t('Origins@@web addresses'),
    hint: t('such as {example}', { example: 'https://example.org' }),
    value: origins.join(' '),
  });

export const readOrigins = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

const SCRIPTS = ['parlour-host.js', 'parlour-leaderboard.js'];

/** The scripts look for their words beside themselves. */
const SCRIPTS_WORDS = LANGUAGES.filter((tag) => tag !== 'en').map(
  (tag) => `parlour/languages/${tag}.js`,
);

/** With `copied`, the scripts lie beside the page. An installed plugin's always does. */
function snippetOf(
  server: string,
  site: string,
  { manifest, url }: Plugin,
  copied = false,
): string {
  const { id, tag, script } = manifest;
  const own = attributesText({ server, site, ...languageAttribute() });
  const sources = [
    ...SCRIPTS.map((name) => (copied ? name : `${server}/embed/${name}`)),
    url && !copied ? new URL(script, url).href : script,
  ];
  return [
    ...sources.map((source) => `<script src="${source}"></script>`),
    `<parlour-host${own}><${tag}></${tag}></parlour-host>`,
    `<parlour-leaderboard${own} game="${id}"></parlour-leaderboard>`,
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
    toast(t('Origins saved.'));
  });

  readonly #setRanked = (ranked: string): unknown =>
    this.#job.run(async () => {
      await this.store.sites!.put({ ...this.site, refereedOnly: ranked === 'refereed' });
      toast(t('Saved.'));
    });

  override render(): TemplateResult {
    const { id, origins } = this.site;
    const checked = this.plugins.filter(({ manifest }) => manifest.rules);
    const plugin = checked.find(({ manifest }) => manifest.id === this.game) ?? checked[0];
    const code = snippetOf(this.store.sites!.server, id, plugin);
    const games = checked.map(({ manifest }): [string, string] => [manifest.id, manifest.title]);
    const { items = [], more = false } = this.#scores.value ?? {};
    const { page, search } = this.asked;
    const ranked = { all: t('Any game that replays'), refereed: t('Only refereed races of one') };
    return html`<section class="card stack" aria-label=${id}>
      <div class="headline">
        <h2 translate="no">${id}</h2>
        <button class="button danger" @click=${() => this.#remove()}>${t('Delete site')}</button>
      </div>
      <form class="inline-form" novalidate @submit=${this.#save}>
        ${originsField(origins)}<button class="button">${t('Save origins')}</button>
      </form>
      ${selectField(t('Its leaderboards rank'), Object.entries(ranked), this.site.refereedOnly ? 'refereed' : 'all', this.#setRanked)}
      ${this.#job.render()}
      <div class="inline-form">
        ${selectField(t('HTML for@@a game'), games, plugin.manifest.id, (game) => (this.game = game))}
        <button class="button" @click=${() => copyText('HTML', code)}>
          ${icon(Copy)}${t('Copy HTML')}
        </button>
        <button class="button" @click=${() => this.#download(plugin)}>
          ${icon(Download)}${t('Download zip')}
        </button>
      </div>
      <pre class="code" translate="no">${code}</pre>
      <p class="aside">
        ${plugin.url ? t('This loads the game from here. With the zip’s files on the site itself, the game plays also while this server is down.') : t('This game is a plugin, so put the zip’s files beside the page.')}
      </p>
      ${items.length || search ? textField({ name: 'search', label: t('Find a nickname'), type: 'search', typed: ({ value }) => (this.asked = { page: 0, search: value }) }) : ''}
      ${
        items.length
          ? plainTable(
              [t('Nickname'), t('Score'), t('Remove')],
              items.map((row) => this.#cells(row)),
            )
          : html`<p class="aside">
              ${t(search ? 'No scores under that name.' : 'No scores yet.')}
            </p>`
      }
      ${pager(page, more, (next) => (this.asked = { page: next, search }))}
    </section>`;
  }

  #cells(row: SiteRow): unknown[] {
    const remove = (): unknown =>
      this.#job.run(async () => {
        if (
          await ask(
            t('Remove this score?'),
            t('{name}’s {score} goes for good.', { name: row.name, score: scoreText(row) }),
            t('Remove'),
          )
        )
          await this.store.sites!.removeScore(this.site.id, row.id);
      });
    const game =
      this.plugins.find(({ manifest }) => manifest.id === row.game)?.manifest.title ?? row.game;
    return [
      html`<bdi translate="no">${row.name}</bdi>`,
      html`${scoreText(row)} <small>${dotted([game, boardName(row), shortDate(row.at)])}</small>`,
      html`<button
        class="icon-button"
        aria-label=${t('Remove {name}’s score', { name: row.name })}
        @click=${remove}
      >
        ${icon(Trash2)}
      </button>`,
    ];
  }

  #download(plugin: Plugin): void {
    const { id } = this.site;
    const body = snippetOf(this.store.sites!.server, id, plugin, true);
    void this.#job.run(async (progress) =>
      startDownload(
        `${id}.zip`,
        await embedZip(plugin, body, progress, [...SCRIPTS, ...SCRIPTS_WORDS]),
      ),
    );
  }

  #remove(): void {
    void this.#job.run(async () => {
      const { id } = this.site;
      if (
        await ask(
          t('Delete {name}?', { name: id }),
          t('Its scores go for good. Its games still play.'),
          t('Delete'),
        )
      )
        await this.store.sites!.remove(id);
    });
  }
}
