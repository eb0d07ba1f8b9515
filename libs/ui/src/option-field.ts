import { html, nothing, type TemplateResult } from 'lit';
import { LIMITS, type Option } from 'parlour/core';

export interface Field {
  name: string;
  option: Option;
  value: unknown;
  /** Gets what the field now holds. It is not checked yet: `readOptions` does that. */
  change(value: unknown): void;
  disabled?: boolean;
  placeholder?: string;
}

/** The form field for one of a game's options. */
export function optionField({
  name,
  option,
  value,
  change,
  disabled,
  placeholder = '',
}: Field): TemplateResult {
  const chip = (
    type: string,
    label: string,
    checked: boolean,
    next: unknown,
    item?: string,
  ): TemplateResult =>
    html`<label class="chip">
      <input
        type=${type}
        name=${name}
        value=${item ?? nothing}
        .checked=${checked}
        @change=${() => change(next)}
      />${label}
    </label>`;
  const group = (legend: string, chips: unknown): TemplateResult =>
    html`<fieldset class="field" ?disabled=${disabled}>
      ${legend && html`<legend>${legend}</legend>`}
      <div class="chips">${chips}</div>
    </fieldset>`;

  if (option.kind === 'flag')
    return group('', chip('checkbox', option.label, value === true, !value));
  if ('values' in option) {
    const picked = [value].flat();
    return group(
      option.label,
      Object.entries(option.values).map(([item, label]) => {
        const on = picked.includes(item);
        if (option.kind === 'choice') return chip('radio', label, on, item);
        return chip(
          'checkbox',
          label,
          on,
          on ? picked.filter((other) => other !== item) : [...picked, item],
          item,
        );
      }),
    );
  }
  return html`<label class="field half">
    ${option.label}
    <input
      class="input"
      name=${name}
      inputmode=${option.kind === 'integer' ? 'numeric' : 'text'}
      maxlength=${LIMITS.text}
      autocomplete="off"
      placeholder=${placeholder}
      .value=${String(value ?? '')}
      ?disabled=${disabled}
      @input=${(event: Event) => change((event.target as HTMLInputElement).value)}
    />
  </label>`;
}
