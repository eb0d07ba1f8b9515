import { overwrite } from '#sets';
import type { SetValue } from 'parlour/core';
import type { SetImports } from './set-imports.js';
import type { SetTable } from './set-table.js';

/** Cells with their pictures and sounds. Those are kept with their set, so another set gets only the words. */
const cellsType = (set: string): string => `application/x-parlour-cells-${set}`;

const quoted = (text: string): string =>
  text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text;

/** Copies or cuts the selected cells, as a spreadsheet takes them. */
export function copyCells(event: ClipboardEvent, table: SetTable): void {
  if (table.editing) return;
  const { selected } = table;
  const lines = selected.map((row) => row.map((value) => quoted(value?.text ?? '')).join('\t'));
  event.clipboardData!.setData('text/plain', lines.join('\n'));
  event.clipboardData!.setData(cellsType(table.set.id), JSON.stringify(selected));
  event.preventDefault();
  if (event.type === 'cut') table.clearSelected();
}

/** Says whether there were cells or lines to paste. A few words go into the cell that is being edited. */
export function pasteCells(data: DataTransfer, table: SetTable, imports: SetImports): boolean {
  const text = data.getData('text/plain');
  const cells = JSON.parse(data.getData(cellsType(table.set.id)) || '[]') as SetValue[][];
  const isOneText = !/[\t\r\n]/.test(text.trimEnd());
  if (table.editing && isOneText) return false;
  const [at] = table.range;
  if (cells.length) table.change(overwrite(table.set, cells, at));
  else if (text.trim()) imports.paste(text, at);
  return !!cells.length || !!text.trim();
}
