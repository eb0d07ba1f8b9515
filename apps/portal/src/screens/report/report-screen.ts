import { GUEST, type ItemSet } from '#protocol';
import {
  boardsPlayed,
  countedTries,
  itemResults,
  itemsCsv,
  pupilResults,
  triesCsv,
  type Counted,
  type ItemResult,
  type PupilResult,
} from '#sets';
import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ChartColumn, CloudOff, Download } from 'lucide';
import { phrase, type Phrase } from 'parlour/core';
import { emptyState, loading } from '../../parts/empty-state.js';
import { selectField } from '../../parts/fields.js';
import { Screen } from '../../parts/screen.js';
import { download } from '../../parts/share.js';
import { linkTo } from '../../shell/route.js';
import { language, languageOf, t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { sourceManifest } from '../sets/game-content.js';
import { noSuchSet, setHeader } from '../studio/set-header.js';
import { classesView } from './class-progress.js';
import { hardestItems } from './hardest-items.js';
import { select, type Selection } from './selection.js';
import { setWords, type SetWords } from './set-words.js';
import '../admin/merge-card.js';
import '../scores/scores.css';
import './item-grid.js';
import './pupil-table.js';
import './report.styles.js';
import './set-leaders.js';

const COUNTED: [Counted, Phrase][] = [
  ['all', phrase('Every try')],
  ['first', phrase('First tries')],
  ['latest', phrase('Latest tries')],
];

const csvButton = (label: string, name: string, write: () => Blob): TemplateResult =>
  html`<button class="button" aria-label=${label} @click=${() => download(name, 'csv', write())}>
    ${icon(Download)}CSV
  </button>`;

const gridCard = (items: ItemResult[], pupils: PupilResult[], words: SetWords): TemplateResult =>
  html`<section class="card stack">
    <div class="headline">
      <h2>${t('Pupils by items')}</h2>
      ${csvButton(t('Pupils by items as CSV'), t('items@@in a file name'), () => itemsCsv(items, pupils, t))}
    </div>
    <parlour-item-grid .items=${items} .pupils=${pupils} .words=${words}></parlour-item-grid>
  </section>`;

/** `#/report/<id>`, with `class`, `game` and `tries` as a query. */
@customElement('parlour-report')
export class ReportScreen extends Screen {
  @state() private picked?: Record<string, string>;
  @state() private retries = 0;

  readonly #found = new Live(
    this,
    async () => {
      const { sets, assignments } = this.store;
      const set = await sets.read(this.route.path[1] ?? '');
      return (
        set && {
          set,
          tries: (await sets.tries(set.id)).map((one) =>
            one.userId === GUEST ? { ...one, player: t('Guest') } : one,
          ),
          given: (await assignments?.ofSet(set.id)) ?? [],
        }
      );
    },
    () => this.retries,
  );

  readonly #titleOfGame = (game: string): string =>
    this.portal.catalogue.find(game)?.manifest.title ?? game;

  get #asked(): Record<string, string> {
    return this.picked ?? Object.fromEntries(this.route.query);
  }

  override render(): TemplateResult {
    const { value, settled, failed } = this.#found;
    if (!settled) return loading();
    if (!value) return failed ? this.#failure() : noSuchSet();
    const { set, tries, given } = value;
    const selection = select(tries, given, this.#asked, this.portal.user?.id);
    return html`<div class="stack report">
      ${setHeader(set, 'report')} ${this.#filters(selection)}
      ${selection.tries.length ? this.#results(set, selection) : this.#noResults(set, selection)}
      ${this.store.merges && html`<parlour-merge-card .portal=${this.portal} forSet></parlour-merge-card>`}
    </div>`;
  }

  #failure(): TemplateResult {
    const retry = html`<button class="button primary" @click=${() => this.retries++}>
      ${t('Retry')}
    </button>`;
    const text = t('No result is lost. Check the connection, and try again.');
    return emptyState(CloudOff, t('The report did not load'), text, retry, 1);
  }

  #filters({ classes, games, classId, game, tries }: Selection): unknown {
    const gameChoices = games.map((id): [string, string] => [id, this.#titleOfGame(id)]);
    const fields = [
      (classes.length > 1 || classId) &&
        selectField(t('Class'), [['', t('Everyone')], ...classes], classId, (id) =>
          this.#pick({ class: id }),
        ),
      games.length > 1 &&
        selectField(t('Game'), [['', t('All games')], ...gameChoices], game, (id) =>
          this.#pick({ game: id }),
        ),
      countedTries(tries, 'first').length < tries.length &&
        selectField(
          t('Count misses in'),
          COUNTED.map(([which, label]) => [which, t(label)]),
          this.#asked.tries,
          (which) => this.#pick({ tries: which }),
        ),
    ];
    return fields.some(Boolean)
      ? html`<div class="report-filters">${fields.map((field) => field || '')}</div>`
      : '';
  }

  #noResults(set: ItemSet, { assignments, classId, game }: Selection): TemplateResult {
    const share = html`<a class="button primary" href=${linkTo(`share/${set.id}`)}
      >${t('Share this set')}</a
    >`;
    const title =
      classId || game ? t('None of these pupils has played it yet') : t('No results yet');
    const text = this.store.merges
      ? t(
          'Games of this set that are finished on this device show here, with what to teach again. Pupils on other devices hand in a results file.',
        )
      : t(
          'Once a pupil who is signed in finishes a game of this set, you will see here what to teach again.',
        );
    return html`<section class="card stack">
      ${emptyState(ChartColumn, title, text, share)}
      ${assignments.length ? classesView(assignments) : ''}
    </section>`;
  }

  #results(
    set: ItemSet,
    { tries, assignments, games, classId, ownLeftOut }: Selection,
  ): TemplateResult {
    const contents = games.flatMap((game) => {
      const plugin = this.portal.catalogue.find(game);
      const content = plugin && sourceManifest(plugin).content;
      return content ? [[game, content] as const] : [];
    });
    const [counted] = COUNTED.find(([name]) => name === this.#asked.tries) ?? COUNTED[0];
    const items = itemResults(set, new Map(contents), countedTries(tries, counted), t);
    const pupils = pupilResults(tries, language.tag);
    const words = setWords(set);
    const gameOf: Parameters<typeof triesCsv>[1] = (game) => ({
      title: this.#titleOfGame(game),
      language: languageOf(game),
    });
    const counts = { pupils: pupils.length, tries: tries.length, own: ownLeftOut };
    const tally = ownLeftOut
      ? t(
          '{pupils, plural, one {# pupil} other {# pupils}}, {tries, plural, one {# try} other {# tries}}, without your own {own, number}',
          counts,
        )
      : t(
          '{pupils, plural, one {# pupil} other {# pupils}}, {tries, plural, one {# try} other {# tries}}',
          counts,
        );
    return html`<section class="card stack">
        <div class="headline">
          <h2>${t('Teach again')}</h2>
          <p class="aside">${tally}</p>
        </div>
        ${hardestItems(items, words)}
      </section>
      ${
        assignments.length
          ? html`<section class="card stack">
              <h2>${t('Who has played')}</h2>
              ${classesView(assignments)}
            </section>`
          : ''
      }
      ${items.length ? gridCard(items, pupils, words) : ''}
      <div class="report-people">
        <section class="card stack">
          <div class="headline">
            <h2>${t('Each pupil’s tries')}</h2>
            ${csvButton(t('Every try as CSV'), t('tries@@in a file name'), () => triesCsv(tries, gameOf, t))}
          </div>
          <parlour-pupil-table
            .pupils=${pupils}
            .words=${words}
            .titleOfGame=${this.#titleOfGame}
          ></parlour-pupil-table>
        </section>
        <parlour-set-leaders
          .boards=${boardsPlayed(tries)}
          .classId=${classId}
          .titleOfGame=${this.#titleOfGame}
        ></parlour-set-leaders>
      </div>`;
  }

  #pick(changes: Record<string, string>): void {
    const entries = Object.entries({ ...this.#asked, ...changes }).filter(([, value]) => value);
    this.picked = Object.fromEntries(entries);
    // Back from a replay then returns to the same view.
    history.replaceState(history.state, '', linkTo(this.route.path.join('/'), this.picked));
  }
}
