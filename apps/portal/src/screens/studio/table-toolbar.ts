import type { SetEdit } from '#protocol';
import { newColumn } from '#sets';
import { icon, type IconNode } from '#ui';
import { html, type TemplateResult } from 'lit';
import { BetweenHorizontalStart, Plus, Redo2, Trash2, Undo2 } from 'lucide';
import type { ValueKind } from 'parlour/core';
import { fileButton } from '../../parts/file-button.js';
import type { SetDraft } from './set-draft.js';
import type { SetTable } from './set-table.js';

export interface Tools {
  draft: SetDraft;
  table(): SetTable;
  change(edits: SetEdit[]): void;
  retrace(way: 'undo' | 'redo'): void;
  addFiles(files: File[]): unknown;
}

const COLUMN_KINDS: Record<ValueKind, string> = {
  text: 'Words',
  picture: 'Pictures',
  sound: 'Sounds',
};

const tool = (
  label: string,
  picture: IconNode,
  run: () => unknown,
  enabled = true,
): TemplateResult =>
  html`<button
    class="icon-button"
    aria-label=${label}
    title=${label}
    ?disabled=${!enabled}
    @click=${run}
  >
    ${icon(picture)}
  </button>`;

export function tableToolbar({ draft, table, change, retrace, addFiles }: Tools): TemplateResult {
  const addColumn = (kind: ValueKind): void => {
    change([{ kind: 'column', column: newColumn(kind) }]);
    table().goTo({ row: 0, column: Infinity });
  };
  const hasRows = !!draft.set!.items.length;
  return html`<div class="toolbar">
    ${fileButton('Add files', addFiles, { multiple: true })}
    <div role="group" aria-label="Add a column">
      ${Object.entries(COLUMN_KINDS).map(
        ([kind, label]) =>
          html`<button
            class="quiet"
            aria-label="Add a column of ${label.toLowerCase()}"
            title="Add a column of ${label.toLowerCase()}"
            @click=${() => addColumn(kind as ValueKind)}
          >
            ${icon(Plus)}${label}
          </button>`,
      )}
    </div>
    <div class="row-tools">
      ${tool('Insert a row', BetweenHorizontalStart, () => table().insertRow(), hasRows)}
      ${tool('Delete the selected rows', Trash2, () => table().deleteRows(), hasRows)}
      ${tool('Undo', Undo2, () => retrace('undo'), draft.canUndo)}
      ${tool('Redo', Redo2, () => retrace('redo'), draft.canRedo)}
    </div>
  </div>`;
}
