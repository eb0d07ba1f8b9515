import { optionField, type Field } from '#ui';
import type { TemplateResult } from 'lit';
import { attributeName, coerceOption, type Option, type OptionSpecs } from 'parlour/core';
import type { Panel } from './panel.js';

export interface FormSettings<Options> {
  specs: OptionSpecs;
  options: Options;
  /** The page's own words. */
  strings: Record<string, string> | null;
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

  field(name: keyof Options & string, more?: Partial<Field>): TemplateResult {
    const { specs, strings } = this.#settings;
    const spec = specs[name];
    const key = `option-${attributeName(name)}`;
    const option = { ...spec, label: strings?.[key] ?? spec.label } as Option;
    if ('values' in option) {
      option.values = Object.fromEntries(
        Object.entries(option.values).map(([value, label]) => [
          value,
          strings?.[`${key}-${value}`] ?? label,
        ]),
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
