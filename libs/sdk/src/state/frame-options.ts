import { ensure, type Option, type OptionSpec } from 'parlour/core';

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

/** What `controls` reads as where the page sets none. Every button then shows, a game's own too. */
const USUAL_CONTROLS =
  'new undo hint autoplay finish type zoom options help pause sound replay quit'.split(' ');

function readStrings(given: unknown): unknown {
  const strings: unknown = typeof given === 'string' ? JSON.parse(given) : given;
  const sound = typeof strings === 'object' && !Array.isArray(strings);
  ensure(
    sound && Object.values(strings ?? {}).every((text) => typeof text === 'string'),
    'it must be a JSON object of texts.',
  );
  return strings;
}

/** Any names, since a game may have buttons of its own. */
function readControls(given: unknown): string[] {
  // Writing back what was read changes nothing.
  if (given === USUAL_CONTROLS) return USUAL_CONTROLS;
  const names = String(given)
    .trim()
    .split(/[\s,]+/);
  ensure(names[0], 'it must be the names of buttons, or none.');
  return names.map((name) => name.toLowerCase());
}

/** Whether the page asks for a button by its name. */
export const namesControl = ({ controls }: FrameOptions, name: string): boolean =>
  controls !== USUAL_CONTROLS &&
  controls.includes(name.toLowerCase()) &&
  !controls.includes('none');

export const showsControl = (options: FrameOptions, name?: string): boolean =>
  !name || options.controls === USUAL_CONTROLS || namesControl(options, name);

const cosmetic = { label: '', cosmetic: true };
const choice = (...values: string[]): Option => ({
  ...cosmetic,
  kind: 'choice',
  default: 'auto',
  values: Object.fromEntries(['auto', ...values].map((value) => [value, value])),
});

export const frameOptions: OptionSpec<FrameOptions> = {
  seed: { label: '', kind: 'text', default: '' },
  daily: { label: '', kind: 'flag', default: false },
  theme: choice('light', 'dark'),
  motion: choice('reduced'),
  muted: { ...cosmetic, kind: 'flag', default: false },
  controls: { ...cosmetic, kind: 'data', default: USUAL_CONTROLS as never, parse: readControls },
  assetsBase: { ...cosmetic, kind: 'data', default: null, parse: String },
  strings: { ...cosmetic, kind: 'data', default: null, parse: readStrings },
};
