import { icon, type IconNode } from '#ui';
import { html, nothing, type TemplateResult } from 'lit';

/** One of the frame's buttons. */
export interface Action {
  /** Its name in the `controls` attribute. One without a name always shows. */
  control?: string;
  label: string;
  run(): unknown;
  /** In the toolbar, the icon stands alone and the label is its name. */
  icon?: IconNode;
  disabled?: boolean;
  /** For a button that is on or off. */
  pressed?: boolean;
}

export function toolButton({
  label,
  run,
  icon: picture,
  disabled,
  pressed,
}: Action): TemplateResult {
  return html`<button
    class="tool ${picture ? '' : 'worded'}"
    part="tool"
    title=${label}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${run}
  >
    ${picture ? icon(picture) : label}
  </button>`;
}

/** The first of a panel's buttons is its main one. */
export function panelButton({ label, run, disabled }: Action, index: number): TemplateResult {
  return html`<button
    type="button"
    class="button ${index ? '' : 'primary'}"
    part="button"
    ?disabled=${disabled}
    @click=${run}
  >
    ${label}
  </button>`;
}
