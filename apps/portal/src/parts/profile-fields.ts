import { PROFILE_FIELDS, type Profile } from '#protocol';
import type { TemplateResult } from 'lit';
import { t } from '../state/language.js';
import { textField, type TextField } from './fields.js';

const KINDS: Record<keyof Profile, Partial<TextField>> = {
  name: { autocomplete: 'name' },
  phone: { autocomplete: 'tel', type: 'tel' },
  address: { autocomplete: 'street-address' },
  city: { autocomplete: 'address-level2' },
  country: { autocomplete: 'country-name' },
  email: { autocomplete: 'email' },
};

/** With `own` false they are someone else's, which the browser should not fill in. */
export function profileFields(profile?: Profile, own = true): TemplateResult[] {
  return (Object.keys(KINDS) as (keyof Profile)[]).map((name) =>
    textField({
      name,
      label: t(PROFILE_FIELDS[name]),
      value: profile?.[name],
      ...KINDS[name],
      ...(!own && { autocomplete: 'off' }),
    }),
  );
}
