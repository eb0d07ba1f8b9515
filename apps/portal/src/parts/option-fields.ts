import { optionField } from '#ui';
import { html, type TemplateResult } from 'lit';
import { attributeName, coerceOption, type GivenOptions, type OptionSpecs } from 'parlour/core';

/** The options that a form can offer. */
export function offered(specs: OptionSpecs = {}): OptionSpecs {
  return Object.fromEntries(
    Object.entries(specs).filter(([, { advanced, kind }]) => !advanced && kind !== 'data'),
  );
}

/** A form for a manifest's options. `group` keeps its radio buttons apart from another form's. */
export function optionFields(
  group: string,
  specs: OptionSpecs,
  values: GivenOptions,
  change: (values: GivenOptions) => void,
): TemplateResult {
  return html`<div class="fields">
    ${Object.entries(specs).map(([name, option]) =>
      optionField({
        name: `${group}-${name}`,
        option,
        value: values[name] ?? option.default,
        change: (value) => change({ ...values, [name]: coerceOption(name, option, value) }),
      }),
    )}
  </div>`;
}

/** The options that differ from their defaults, as attributes. */
export function asAttributes(specs: OptionSpecs, values: GivenOptions): Record<string, string> {
  const written = (value: unknown): string => (value === true ? '' : [value].flat().join(' '));
  return Object.fromEntries(
    Object.entries(specs)
      .filter(
        ([name, option]) => values[name] != null && String(values[name]) !== String(option.default),
      )
      .map(([name]) => [attributeName(name), written(values[name])]),
  );
}
