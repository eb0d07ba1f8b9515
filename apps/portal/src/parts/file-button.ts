import { icon } from '#ui';
import { html, nothing, type TemplateResult } from 'lit';
import { Upload } from 'lucide';

export interface FileChoice {
  accept?: string;
  multiple?: boolean;
  folder?: boolean;
}

/** Appearance like a button, and opens the browser's file chooser. */
export function fileButton(
  label: string,
  chosen: (files: File[]) => unknown,
  { accept, multiple, folder }: FileChoice = {},
): TemplateResult {
  const change = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const files = [...field.files!];
    // Emptied, so that the same file can be chosen again once it is mended.
    field.value = '';
    if (files.length) chosen(files);
  };
  return html`<label class="button file">
    ${icon(Upload)}${label}
    <input
      type="file"
      accept=${accept ?? nothing}
      ?multiple=${multiple}
      ?webkitdirectory=${folder}
      @change=${change}
    />
  </label>`;
}
