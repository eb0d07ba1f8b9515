import { newPartId, SET_LIMITS, type ItemSet, type SetEdit, type SetRow } from '#protocol';
import { nameOfColumn, overwrite, sidesOf, type Problem } from '#sets';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { SetValue } from 'parlour/core';
import { LightElement } from '../../parts/light-element.js';
import { language, t } from '../../state/language.js';
import {
  isOneCell,
  isWithin,
  placeAfter,
  rangeOf,
  shortcutOf,
  type Place,
  type Range,
} from './selection.js';
import { cellControl, columnHeading, problemsInWords, rowNote, typedIn } from './table-cells.js';
import { exampleRow } from './ways-in.js';
import './set-table.styles.js';

/** In pixels, as in the styles. Rows of one height let a long table draw only those in view. */
const ROW_HEIGHT = 48;
const ROWS_DRAWN = 26;
const ROWS_ABOVE = 5;

/** The cell that an event came from. */
export function placeOf(target: EventTarget | null): Place | undefined {
  const { row, column } =
    (target as Element).closest?.<HTMLElement>('[data-column]')?.dataset ?? {};
  return column ? { row: Number(row), column: Number(column) } : undefined;
}

/**
 * A set's table, worked as a spreadsheet is. Each cell of words is a real field, so that every
 * keyboard and input method works. Until it is being edited its text is all selected, and typing replaces it.
 */
@customElement('parlour-set-table')
export class SetTable extends LightElement {
  @property({ attribute: false }) set!: ItemSet;
  @property({ attribute: false }) problems = new Map<string, Problem[]>();
  @property({ attribute: false }) change!: (edits: SetEdit[], key?: unknown) => void;
  @property({ attribute: false }) openMedia!: (place: Place) => void;
  /** The cell with the focus. */
  @state() active: Place = { row: 0, column: 0 };
  /** The selection's other corner. */
  @state() private corner?: Place;
  /** Where the selection begins, if not at the active cell. */
  #start?: Place;
  @state() private firstDrawn = 0;
  /** The active cell's text as it was when its editing began. */
  #edited?: { before: string };
  /** The row below the last has its id already, so that its field stays as typing makes it an item. */
  #nextRow: SetRow = { id: newPartId(), cells: {} };
  /** Where a run of Tabs began, to which Enter comes back. */
  #tabbedFrom?: number;
  /** After Escape, Tab leaves the table. */
  #leaving = false;
  #dragging = false;

  get editing(): boolean {
    return !!this.#edited;
  }

  get range(): Range {
    const { active, corner } = this;
    return corner ? rangeOf(this.#start ?? active, corner) : [active, active];
  }

  /** The selected cells, row by row. */
  get selected(): (SetValue | undefined)[][] {
    const [first, last] = this.range;
    const columns = this.set.columns.slice(first.column, last.column + 1);
    return this.set.items
      .slice(first.row, last.row + 1)
      .map(({ cells }) => columns.map(({ id }) => cells[id]));
  }

  goTo(place: Place, corner?: Place): void {
    Object.assign(this, { active: place, corner });
    this.#edited = this.#start = undefined;
    // Drawn at once, so that the next key finds the new cell.
    this.performUpdate();
    const control = this.#cellAt(this.active)?.firstElementChild as HTMLInputElement | undefined;
    control?.focus({ preventScroll: true });
    control?.select?.();
    this.#cellAt(corner ?? this.active)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  clearSelected(): void {
    const empty = this.selected.map((row) => row.map(() => undefined));
    if (empty.length) this.change(overwrite(this.set, empty, this.range[0]));
  }

  insertRow(): void {
    const { row } = this.range[0];
    const items = [{ id: newPartId(), cells: {} }];
    this.#changeAndGo([{ kind: 'add-items', items, before: this.set.items[row]?.id }], {
      row,
      column: 0,
    });
  }

  deleteRows(): void {
    const [first, last] = this.range;
    const ids = this.set.items.slice(first.row, last.row + 1).map(({ id }) => id);
    if (ids.length) this.#changeAndGo([{ kind: 'remove-items', ids }], first);
  }

  override render(): TemplateResult {
    const { set, active, corner, firstDrawn } = this;
    const rows = this.#last.row + 1;
    const inView = Array.from({ length: ROWS_DRAWN }, (_, at) => firstDrawn + at);
    const drawn = [...new Set([...inView, active.row, corner?.row ?? active.row])]
      .filter((row) => row < rows)
      .sort((one, other) => one - other);
    const problems = this.problems.get(this.#rowAt(active.row).id);
    const names = set.columns.map((column) => nameOfColumn(set, column, t));
    // Our own names for columns differ in length by language, and are never cut short.
    const letters = Math.max(
      0,
      ...names.map(({ length }, at) => (set.columns[at].name ? 0 : length)),
    );
    return html`<div class="scroller" @scroll=${this.#scrolled}>
        <div
          role="grid"
          aria-label=${t('Items@@of a set')}
          aria-describedby="table-keys"
          aria-multiselectable="true"
          aria-rowcount=${rows + 1}
          translate="no"
          class=${this.problems.size ? 'noted' : ''}
          .style=${`--columns:${set.columns.length};--rows:${rows};--letters:${letters}`}
          @keydown=${this.#keyDown}
          @input=${this.#typed}
          @focusin=${this.#focused}
          @mousedown=${this.#pressed}
          @mouseover=${this.#dragged}
          @click=${this.#clicked}
        >
          <div role="row" class="headings" aria-rowindex="1">
            <div role="columnheader"><span class="unseen">${t('Row@@of a table')}</span></div>
            ${repeat(
              set.columns,
              ({ id }) => id,
              (column) => columnHeading(set, column, this.change),
            )}
            <div role="columnheader"><span class="unseen">${t('Problems')}</span></div>
          </div>
          ${repeat(
            drawn,
            (row) => this.#rowAt(row).id,
            (row) => this.#renderRow(row, names),
          )}
        </div>
      </div>
      <p id="table-keys" class="unseen">
        ${t('Arrows move, typing replaces, and F2 edits. Escape and then Tab leaves the table.')}
      </p>
      ${problems ? html`<p class="row-problems" aria-hidden="true">${t('Row {row}: {problem}', { row: active.row + 1, problem: problemsInWords(problems) })}</p>` : ''}`;
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    const { items } = this.set;
    if (items.at(-1)?.id === this.#nextRow.id) this.#nextRow = { id: newPartId(), cells: {} };
    // Another tab may add rows above the one that is being typed in.
    const before = (changed.get('set') as ItemSet | undefined)?.items[this.active.row];
    const moved = this.#edited && before ? items.findIndex(({ id }) => id === before.id) : -1;
    const last = this.#last;
    this.active = {
      row: Math.min(moved < 0 ? this.active.row : moved, last.row),
      column: Math.max(0, Math.min(this.active.column, last.column)),
    };
  }

  get #last(): Place {
    const { items, columns } = this.set;
    return { row: Math.min(items.length, SET_LIMITS.items - 1), column: columns.length - 1 };
  }

  #rowAt(row: number): SetRow {
    return this.set.items[row] ?? this.#nextRow;
  }

  #cellAt({ row, column }: Place): HTMLElement | null {
    return this.querySelector(`[data-row="${row}"][data-column="${column}"]`);
  }

  #renderRow(row: number, names: string[]): TemplateResult {
    const { set, active, range } = this;
    const { id, cells } = this.#rowAt(row);
    const problems = this.problems.get(id);
    const several = !isOneCell(range);
    return html`<div role="row" aria-rowindex=${row + 2} .style=${`--row:${row}`}>
      <div role="rowheader" @mousedown=${(event: MouseEvent) => this.#selectRow(event, row)}>
        ${row + 1}
      </div>
      ${set.columns.map((column, at) => {
        const problem = problems?.find((other) => other.column === column.id);
        return html`<div
          role="gridcell"
          class=${problem ? (problem.leavesOut ? 'faulty' : 'doubtful') : ''}
          data-row=${row}
          data-column=${at}
          aria-selected=${several && isWithin(range, { row, column: at })}
        >
          ${cellControl({
            column,
            value: cells[column.id],
            label: t('{column}, row {row}', { column: names[at], row: row + 1 }),
            lang: column.lang || set.lang,
            active: active.row === row && active.column === at,
            note: problem && `note-${id}`,
            placeholder: set.items.length ? undefined : exampleRow()[at],
          })}
        </div>`;
      })}
      <div role="gridcell" id="note-${id}">${problems ? rowNote(problems) : nothing}</div>
    </div>`;
  }

  #scrolled({ target }: Event): void {
    this.firstDrawn = Math.max(
      0,
      Math.floor((target as Element).scrollTop / ROW_HEIGHT) - ROWS_ABOVE,
    );
  }

  #focused({ target }: Event): void {
    const place = placeOf(target);
    this.#leaving = false;
    if (place && !isOneCell(rangeOf(place, this.active))) {
      Object.assign(this, { active: place, corner: undefined });
      this.#edited = undefined;
    }
  }

  /** A first click selects a cell, and a second goes into its text. */
  #pressed(event: MouseEvent): void {
    const place = placeOf(event.target);
    this.#tabbedFrom = undefined;
    this.#dragging = false;
    if (!place || event.button) return;
    if (event.target === document.activeElement && !this.corner) return this.#beginEditing();
    event.preventDefault();
    this.#dragging = true;
    if (event.shiftKey) this.goTo(this.active, place);
    else this.goTo(place);
  }

  #dragged({ target, buttons }: MouseEvent): void {
    this.#dragging &&= buttons === 1;
    if (this.#dragging) this.corner = placeOf(target) ?? this.corner;
  }

  #clicked({ target, shiftKey }: MouseEvent): void {
    const place = placeOf(target);
    if (place && !shiftKey && (target as Element).closest('button')) this.openMedia(place);
  }

  #selectRow(event: MouseEvent, row: number): void {
    event.preventDefault();
    this.goTo(
      { row: event.shiftKey ? this.active.row : row, column: 0 },
      { row, column: this.#last.column },
    );
  }

  #beginEditing(): void {
    const { row, column } = this.active;
    const { id, kind } = this.set.columns[column];
    if (kind === 'text') this.#edited ??= { before: this.#rowAt(row).cells[id]?.text ?? '' };
  }

  #typed(event: Event): void {
    if (!placeOf(event.target)) return;
    this.#beginEditing();
    this.corner = undefined;
    this.#write([typedIn(event)]);
  }

  /** Into the active cell, and those after it. */
  #write(texts: string[], key: unknown = this.#edited): void {
    const { row, column } = this.active;
    const item = this.#rowAt(row);
    const edits = texts.map((text, at): SetEdit => ({
      kind: 'cell',
      item: item.id,
      column: this.set.columns[column + at].id,
      value: text ? { text } : null,
    }));
    this.change(
      item === this.#nextRow ? [{ kind: 'add-items', items: [item] }, ...edits] : edits,
      key,
    );
  }

  #changeAndGo(edits: SetEdit[], place: Place): void {
    this.change(edits);
    this.goTo(place);
  }

  /** `dog - perro`, typed in the first cell, fills the second too. */
  #partLine(text: string): void {
    const { row, column } = this.active;
    const next = this.set.columns[1];
    const hasRoom = !column && next?.kind === 'text' && !this.#rowAt(row).cells[next.id];
    const sides = this.#edited && hasRoom && sidesOf(text);
    if (sides) this.#write(sides, {});
  }

  #keyDown(event: KeyboardEvent): void {
    if (!placeOf(event.target) || event.isComposing || event.altKey) return;
    if (this.#command(event) || this.#move(event)) event.preventDefault();
  }

  /** Says whether the key was used. */
  #command(event: KeyboardEvent): boolean {
    const { key, target, shiftKey, ctrlKey, metaKey } = event;
    const field = target instanceof HTMLInputElement ? target : undefined;
    const control = ctrlKey || metaKey;
    const { row, column } = this.active;
    if (key === 'Escape') {
      if (this.#edited && field!.value !== this.#edited.before) this.#write([this.#edited.before]);
      this.goTo(this.active);
      this.#leaving = true;
    } else if (key === 'Enter' && control) {
      this.insertRow();
    } else if (key === 'Enter' && field) {
      this.#partLine(field.value);
      this.goTo({
        row: Math.max(0, row + (shiftKey ? -1 : 1)),
        column: this.#tabbedFrom ?? column,
      });
      this.#tabbedFrom = undefined;
    } else if (this.#edited) {
      return false;
    } else if (key === 'F2' && field) {
      this.#beginEditing();
      field.setSelectionRange(field.value.length, field.value.length);
    } else if (key === 'Delete' || key === 'Backspace') {
      if (control) this.deleteRows();
      else this.clearSelected();
    } else if (control && shortcutOf(event) === 'a') {
      this.#start = { row: 0, column: 0 };
      this.corner = this.#last;
    } else {
      return false;
    }
    return true;
  }

  #move(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    const isTab = key === 'Tab';
    if (isTab ? this.#leaving : this.#edited && /Left|Right|Home|End/.test(key)) return false;
    const extending = shiftKey && !isTab;
    const next = placeAfter(
      event,
      (extending && this.corner) || this.active,
      this.#last,
      language.dir,
    );
    if (!next) return false;
    this.#tabbedFrom = isTab
      ? Math.min(this.#tabbedFrom ?? this.active.column, next.column)
      : undefined;
    if (extending) this.goTo(this.active, next);
    else this.goTo(next);
    return true;
  }
}
