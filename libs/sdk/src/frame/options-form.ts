import { optionField, type Field } from '#ui';
import type { TemplateResult } from 'lit';
import {
  attributeName,
  coerceOption,
  type Option,
  type OptionSpecs,
  type Translate,
} from 'parlour/core';
import type { Panel } from './panel.js';

export interface FormSettings<Options> {
  specs: OptionSpecs;
  options: Options;
  /** The page's own words. */
  strings: Record<string, string> | null;
  t: Translate;
  rulesFixed: boolean;
  changed(): void;
  panel(): Panel;
}

/** The fields of the options panel, over a draft that becomes the player's choice when it is sent. */
export class OptionsForm<Options> {
  readonly draft: Options;
  /** The daily game is the same for everyone, so its rules cannot be changed. */
  readonly rulesFixed: boolean;
  /** The whole panel, with these fields in it. */
  readonly panel: () => Panel;
  readonly #settings: FormSettings<Options>;

  constructor(settings: FormSettings<Options>) {
    this.#settings = settings;
    this.draft = { ...settings.options };
    this.rulesFixed = settings.rulesFixed;
    this.panel = settings.panel;
  }

  change(picks: Partial<Options>): void {
    Object.assign(this.draft as object, picks);
    this.#settings.changed();
  }

  /** What an option, or one of its values, is called: in the page's own words, or else in its language. */
  label(name: keyof Options & string, value?: string): string {
    const { specs, strings, t } = this.#settings;
    const { label, values } = specs[name] as Option & { values: Record<string, string> };
    const key = `option-${attributeName(name)}`;
    return value === undefined
      ? (strings?.[key] ?? t(label))
      : (strings?.[`${key}-${value}`] ?? t(values[value]));
  }

  field(name: keyof Options & string, more?: Partial<Field>): TemplateResult {
    const spec = this.#settings.specs[name];
    const option = { ...spec, label: this.label(name) } as Option;
    if ('values' in option) {
      option.values = Object.fromEntries(
        Object.keys(option.values).map((value) => [value, this.label(name, value)]),
      );
    }
    return optionField({
      name,
      option,
      value: this.draft[name],
      change: (value) =>
        this.change({ [name]: coerceOption(name, spec, value) } as Partial<Options>),
      ...more,
      disabled: more?.disabled || (this.rulesFixed && !spec.cosmetic),
    });
  }

  /** A field for every option that is not marked advanced. */
  fields(): TemplateResult[] {
    return Object.entries(this.#settings.specs).flatMap(([name, { advanced }]) =>
      advanced ? [] : this.field(name as keyof Options & string),
    );
  }
}
