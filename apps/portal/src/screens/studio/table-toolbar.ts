import type { SetEdit } from '#protocol';
import { newColumn } from '#sets';
import { icon, type IconNode } from '#ui';
import { html, type TemplateResult } from 'lit';
import { BetweenHorizontalStart, Plus, Redo2, Trash2, Undo2 } from 'lucide';
import { phrase, type Phrase, type ValueKind } from 'parlour/core';
import { fileButton } from '../../parts/file-button.js';
import { t } from '../../state/language.js';
import type { SetDraft } from './set-draft.js';
import type { SetTable } from './set-table.js';

export interface Tools {
  draft: SetDraft;
  table(): SetTable;
  change(edits: SetEdit[]): void;
  retrace(way: 'undo' | 'redo'): void;
  addFiles(files: File[]): unknown;
}

const COLUMN_KINDS: Record<ValueKind, [label: Phrase, action: Phrase]> = {
  text: [phrase('Words@@column'), phrase('Add a column of words')],
  picture: [phrase('Pictures@@column'), phrase('Add a column of pictures')],
  sound: [phrase('Sounds@@column'), phrase('Add a column of sounds')],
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
    ${fileButton(t('Add files'), addFiles, { multiple: true })}
    <div role="group" aria-label=${t('Add a column')}>
      ${Object.entries(COLUMN_KINDS).map(
        ([kind, [label, action]]) =>
          html`<button
            class="quiet"
            aria-label=${t(action)}
            title=${t(action)}
            @click=${() => addColumn(kind as ValueKind)}
          >
            ${icon(Plus)}${t(label)}
          </button>`,
      )}
    </div>
    <div class="row-tools mirrored">
      ${tool(t('Insert a row'), BetweenHorizontalStart, () => table().insertRow(), hasRows)}
      ${tool(t('Delete the selected rows'), Trash2, () => table().deleteRows(), hasRows)}
      ${tool(t('Undo'), Undo2, () => retrace('undo'), draft.canUndo)}
      ${tool(t('Redo'), Redo2, () => retrace('redo'), draft.canRedo)}
    </div>
  </div>`;
}
