import type { Plugin } from '#host';
import { isPlayable, setForGame, type ItemSet, type SetEdit } from '#protocol';
import { isBlank, kindOfFile, newColumn, problemsOf, valueOf, type Problem } from '#sets';
import { causeOf } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CloudOff } from 'lucide';
import { ParlourError, phrase } from 'parlour/core';
import { droppedFiles } from '../../parts/dropped-files.js';
import { emptyState, loading } from '../../parts/empty-state.js';
import { PageDrop } from '../../parts/page-drop.js';
import { Screen } from '../../parts/screen.js';
import { askToPersist } from '../../shell/keep-storage.js';
import { language, t } from '../../state/language.js';
import { loadLibrary, loadPictureWords } from '../sets/built-in-pictures.js';
import { contentOf, sourceManifest } from '../sets/game-content.js';
import { importOutcome } from './import-outcome.js';
import {
  described,
  fillCell,
  mediaCellAt,
  type MediaCell,
  type MediaDialog,
} from './media-dialog.js';
import { filesForTable, isSetFile, openSetFile } from './new-set.js';
import { shortcutOf, type Place } from './selection.js';
import { draftOf, type SetDraft } from './set-draft.js';
import { notSaved, tally, titleField } from './set-facts.js';
import { noSuchSet, setHeader } from './set-header.js';
import { SetImports } from './set-imports.js';
import { columnLanguages, languageField } from './set-languages.js';
import { placeOf, type SetTable } from './set-table.js';
import { copyCells, pasteCells } from './table-clipboard.js';
import { tableToolbar } from './table-toolbar.js';
import { waysIn } from './ways-in.js';
import './live-game.js';
import './media-dialog.js';
import './set-table.js';

/** The game and the problems follow the table once typing has rested this long. */
const REST_MS = 500;

/** `#/studio/<id>`: a set's table, with its game beside it. */
@customElement('parlour-set-editor')
export class SetEditor extends Screen {
  @state() private rested?: ItemSet;
  @state() private game?: string;
  @state() private mediaCell?: MediaCell;
  #draft!: SetDraft;
  #imports!: SetImports;
  #problems = new Map<string, Problem[]>();
  /** The language that those are in. */
  #spoken = language;
  #restTimer?: ReturnType<typeof setTimeout>;
  readonly #leaving = new AbortController();
  readonly #drop = new PageDrop(
    this,
    async (data, target) => this.#addFiles(await droppedFiles(data), placeOf(target)),
    () => !!this.#table,
  );

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this.#leaving;
    this.#draft = draftOf(this.store.sets, this.route.path[1], this.portal.user?.id);
    this.#imports = new SetImports(this, this.#draft, this.store.sets);
    this.#draft.follow(() => this.#changed(), signal);
    this.#changed();
    const listen = <Type extends keyof DocumentEventMap>(
      type: Type,
      hear: (event: DocumentEventMap[Type]) => unknown,
    ): void => document.addEventListener(type, (event) => this.#table && hear(event), { signal });
    listen('paste', (event) => this.#pasted(event));
    for (const type of ['copy', 'cut'] as const)
      listen(type, (event) => placeOf(document.activeElement) && copyCells(event, this.#table!));
    listen('keydown', (event) => this.#undoByKey(event));
    // Now, so that they are there when they are searched, also offline.
    loadLibrary().catch(() => {});
    void loadPictureWords(language.tag);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leaving.abort();
  }

  override render(): TemplateResult {
    const { set, loaded, problem } = this.#draft;
    if (!loaded) return loading();
    if (!set)
      return problem
        ? emptyState(CloudOff, t('This set did not open'), t(problem), '', 1)
        : noSuchSet();
    const plugin = this.#plugin;
    const change = this.#change;
    return html`<div class="stack">
      ${setHeader(set, 'table', plugin?.manifest.id, titleField(set, change))}
      ${problem && notSaved(this.#draft, this.store)}
      <div class="studio">
        <section
          class="card sheet"
          ?data-dropping=${this.#drop.over}
          aria-label=${t('Table@@of words')}
        >
          ${tableToolbar({ draft: this.#draft, table: () => this.#table!, change, retrace: this.#retrace, addFiles: this.#addFiles })}
          ${importOutcome(this.#imports, this.#draft)}
          <parlour-set-table
            .set=${set}
            .problems=${this.#problems}
            .change=${change}
            .openMedia=${this.#openMedia}
          ></parlour-set-table>
          ${set.items.length < 2 ? waysIn() : ''}
          <div class="headline">
            ${tally(this.#draft, this.#problems, plugin?.manifest.title ?? '', this.#showNextProblem)}
            ${languageField(set, change)}
          </div>
          ${columnLanguages(set, change)}
        </section>
        ${plugin ? this.#preview(plugin) : ''}
      </div>
      ${
        this.mediaCell
          ? html`<parlour-media-dialog
              .set=${set}
              .cell=${this.mediaCell}
              .imports=${this.#imports}
              .change=${change}
              .closed=${() => (this.mediaCell = undefined)}
            ></parlour-media-dialog>`
          : ''
      }
    </div>`;
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    const { rested } = this;
    if (!rested || !(changed.has('rested') || changed.has('game') || this.#spoken !== language))
      return;
    this.#spoken = language;
    this.game ??= this.route.query.get('game') ?? this.#firstGame(rested);
    const plugin = this.#plugin;
    this.#problems = plugin
      ? problemsOf(rested, plugin.manifest.id, contentOf(plugin), t)
      : new Map();
  }

  protected override updated(): void {
    const { id } = this.#draft;
    if (!this.#table || !filesForTable.has(id)) return;
    this.#table.goTo({ row: 0, column: 0 });
    this.#addFiles(filesForTable.get(id)!);
    filesForTable.delete(id);
  }

  get #table(): SetTable | null {
    return this.querySelector('parlour-set-table');
  }

  get #games(): Plugin[] {
    return this.portal.catalogue.plugins.filter(({ manifest }) => manifest.content);
  }

  get #plugin(): Plugin | undefined {
    return this.#games.find(({ manifest }) => manifest.id === this.game) ?? this.#games[0];
  }

  /** One that the teacher has set up, or else any that can play it. */
  #firstGame(set: ItemSet): string | undefined {
    const able = this.#games
      .map(sourceManifest)
      .filter(({ id, content }) => isPlayable(setForGame(set, id, content!), content!));
    return (
      able.find(({ id }) => Object.hasOwn(set.games, id)) ??
      able[0] ??
      this.#games[0]?.manifest
    )?.id;
  }

  #preview(plugin: Plugin): TemplateResult {
    const changeNow = (edits: SetEdit[]): void => {
      this.#change(edits);
      this.rested = this.#draft.set;
    };
    return html`<section class="stack preview" aria-label=${t('Game')}>
      <div class="chips" role="radiogroup" aria-label=${t('Game')}>
        ${this.#games.map(
          ({ manifest: { id, title } }) =>
            html`<label class="chip">
              <input
                type="radio"
                name="game"
                .checked=${id === plugin.manifest.id}
                @change=${() => (this.game = id)}
              />${title}
            </label>`,
        )}
      </div>
      <parlour-live-game
        .portal=${this.portal}
        .set=${this.rested}
        .plugin=${plugin}
        .change=${changeNow}
      ></parlour-live-game>
    </section>`;
  }

  #changed(): void {
    const { set } = this.#draft;
    this.rested ??= set;
    clearTimeout(this.#restTimer);
    if (set !== this.rested) this.#restTimer = setTimeout(() => (this.rested = set), REST_MS);
    this.requestUpdate();
  }

  /** The table and the dialog get the new set at once, since they go on from it. */
  readonly #change = (edits: SetEdit[], key?: unknown): void => {
    this.#imports.attempt(() => this.#draft.change(edits, key));
    this.performUpdate();
  };

  readonly #retrace = (way: 'undo' | 'redo'): void =>
    this.#imports.attempt(() => {
      const edit = this.#draft[way]().findLast(({ kind }) => kind === 'cell');
      this.#imports.dismiss();
      this.performUpdate();
      const { items, columns } = this.#draft.set!;
      const row = items.findIndex(({ id }) => edit?.kind === 'cell' && id === edit.item);
      const column = columns.findIndex(({ id }) => edit?.kind === 'cell' && id === edit.column);
      if (this.mediaCell) return;
      if (row >= 0 && column >= 0) this.#table!.goTo({ row, column });
      else if (placeOf(document.activeElement) || document.activeElement === document.body)
        this.#table!.goTo(this.#table!.active);
    });

  #undoByKey(event: KeyboardEvent): void {
    const way = { z: event.shiftKey ? 'redo' : 'undo', y: 'redo' }[shortcutOf(event)];
    const inOther = (event.target as Element).closest('dialog, parlour-stage');
    if (!way || !(event.ctrlKey || event.metaKey) || event.altKey || inOther) return;
    event.preventDefault();
    this.#retrace(way as 'undo' | 'redo');
  }

  readonly #showNextProblem = (): void => {
    const { items, columns } = this.#draft.set!;
    const rows = items.flatMap(({ id }, row) => (this.#problems.has(id) ? row : []));
    const row = rows.find((other) => other > this.#table!.active.row) ?? rows[0];
    const [problem] = this.#problems.get(items[row]?.id) ?? [];
    if (problem)
      this.#table!.goTo({ row, column: columns.findIndex(({ id }) => id === problem.column) });
  };

  readonly #openMedia = ({ row, column }: Place): void => {
    const set = this.#draft.set!;
    this.mediaCell = mediaCellAt(set, row, set.columns[column]);
  };

  #pasted(event: ClipboardEvent): void {
    const data = event.clipboardData!;
    const place = placeOf(document.activeElement);
    const inOtherField = !place && document.activeElement?.closest('input, dialog, parlour-stage');
    // A spreadsheet puts a picture of its cells beside their text.
    if (!inOtherField && pasteCells(data, this.#table!, this.#imports)) {
      event.preventDefault();
      this.performUpdate();
      if (place || !this.#draft.set!.items.every(isBlank)) this.#table!.goTo(this.#table!.active);
    } else if (data.files.length && !data.getData('text/plain')) {
      event.preventDefault();
      this.#addFiles([...data.files], place);
    }
  }

  /** One picture or sound that is dropped on a row, or pasted there, goes to that row. */
  readonly #addFiles = (files: File[], place?: Place): void => {
    const [file] = files;
    if (!file) return;
    void askToPersist();
    const kind = files.length === 1 && kindOfFile(file);
    if (this.mediaCell && kind) this.querySelector<MediaDialog>('parlour-media-dialog')!.take(file);
    else if (kind && isSetFile(file))
      void this.#imports.run(
        async () => (location.hash = `#/studio/${await openSetFile(this.store.sets, file)}`),
      );
    else if (kind && kind !== 'other' && place && place.row < this.#draft.set!.items.length)
      void this.#imports.run(() => this.#giveToRow(file, kind, place));
    else void this.#imports.addFiles(files);
  };

  async #giveToRow(
    file: File,
    kind: 'picture' | 'sound',
    { row, column: at }: Place,
  ): Promise<void> {
    const set = this.#draft.set!;
    const suited = [set.columns[at], ...set.columns].find((column) => column.kind === kind);
    const cell = mediaCellAt(set, row, suited ?? newColumn(kind));
    const media = await this.#imports.keep(file, kind).catch((error) => {
      throw new ParlourError(
        'bad-media',
        phrase('{name}: {cause}', { name: file.name, cause: causeOf(error) }),
      );
    });
    const column: SetEdit[] = suited ? [] : [{ kind: 'column', column: cell.column }];
    const value = described(set, cell, valueOf(media));
    this.#draft.change([...column, ...fillCell(this.#draft.set!, cell, value)]);
  }
}
