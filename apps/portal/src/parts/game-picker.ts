import type { Plugin } from '#host';
import { optionField } from '#ui';
import type { TemplateResult } from 'lit';
import { t } from '../state/language.js';

/** A chip for each game. */
export function gamePicker(
  plugins: Plugin[],
  picked: Plugin,
  pick: (id: string) => void,
): TemplateResult {
  const values = Object.fromEntries(plugins.map(({ manifest }) => [manifest.id, manifest.title]));
  return optionField({
    name: 'game',
    option: { kind: 'choice', label: t('Game'), default: '', values },
    value: picked.manifest.id,
    change: (id) => pick(id as string),
  });
}
