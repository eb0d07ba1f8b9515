import type { Option, OptionSpec } from 'parlour/core';

/** The attributes that every game has, beside its own options. */
export interface FrameOptions {
  seed: string;
  daily: boolean;
  theme: 'auto' | 'light' | 'dark';
  motion: 'auto' | 'reduced';
  muted: boolean;
  controls: readonly string[];
  assetsBase: string | null;
  strings: Record<string, string> | null;
}

/** The buttons that `controls` can name. A game has those that it has a use for. */
const CONTROLS =
  'new undo hint autoplay finish type zoom options help pause sound replay quit'.split(' ');

const named = (values: string[]): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, value]));

function readStrings(given: unknown): unknown {
  const strings: unknown = typeof given === 'string' ? JSON.parse(given) : given;
  const sound = typeof strings === 'object' && !Array.isArray(strings);
  if (sound && Object.values(strings ?? {}).every((text) => typeof text === 'string'))
    return strings;
  throw new Error('it must be a JSON object of texts.');
}

const cosmetic = { label: '', cosmetic: true };
const choice = (...values: string[]): Option => ({
  ...cosmetic,
  kind: 'choice',
  default: 'auto',
  values: named(['auto', ...values]),
});

export const frameOptions: OptionSpec<FrameOptions> = {
  seed: { label: '', kind: 'text', default: '' },
  daily: { label: '', kind: 'flag', default: false },
  theme: choice('light', 'dark'),
  motion: choice('reduced'),
  muted: { ...cosmetic, kind: 'flag', default: false },
  controls: { ...cosmetic, kind: 'list', default: CONTROLS, values: named([...CONTROLS, 'none']) },
  assetsBase: { ...cosmetic, kind: 'data', default: null, parse: String },
  strings: { ...cosmetic, kind: 'data', default: null, parse: readStrings },
};
