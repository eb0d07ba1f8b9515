import { optionField } from '#ui';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import {
  attributeName,
  coerceOption,
  readOptions,
  type GivenOptions,
  type OptionSpecs,
} from 'parlour/core';

/** The options that a form can offer. */
export function offered(specs: OptionSpecs = {}): OptionSpecs {
  return Object.fromEntries(
    Object.entries(specs).filter(([, { advanced, kind }]) => !advanced && kind !== 'data'),
  );
}

/** The options that make a difference beside these values. */
export function applying(specs: OptionSpecs, values: GivenOptions): OptionSpecs {
  const holds = ([other, wanted]: [string, readonly unknown[]]): boolean =>
    wanted.includes(values[other] ?? specs[other]?.default);
  return Object.fromEntries(
    Object.entries(specs).filter(([, { when }]) => !when || Object.entries(when).some(holds)),
  );
}

/** A bad value in a field that is out of sight would block its form. */
function withoutHiddenFaults(specs: OptionSpecs, values: GivenOptions): GivenOptions {
  const shown = applying(specs, values);
  const isSound = ([name, value]: [string, unknown]): boolean => {
    try {
      if (specs[name] && !shown[name]) readOptions({ [name]: specs[name] }, { [name]: value });
      return true;
    } catch {
      return false;
    }
  };
  return Object.fromEntries(Object.entries(values).filter(isSound));
}

/** A form for a manifest's options. `group` keeps its radio buttons apart from another form's. */
export function optionFields(
  group: string,
  specs: OptionSpecs,
  values: GivenOptions,
  change: (values: GivenOptions) => void,
): TemplateResult {
  return html`<div class="fields">
    ${repeat(
      Object.entries(applying(specs, values)),
      ([name]) => name,
      ([name, option]) =>
        optionField({
          name: `${group}-${name}`,
          option,
          value: values[name] ?? option.default,
          change: (value) =>
            change(
              withoutHiddenFaults(specs, { ...values, [name]: coerceOption(name, option, value) }),
            ),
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
