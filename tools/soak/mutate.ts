import type { Draw } from 'parlour/core';

const ODD_VALUES: unknown[] = [
  null,
  true,
  -1,
  0,
  1.5,
  1e308,
  '',
  ' ',
  '__proto__',
  'x'.repeat(300),
  '\ud800',
  [],
  [[]],
  [null],
  {},
  { length: 1e9 },
  { toString: 1 },
];
const ODD_TEXTS = [
  '',
  '"',
  ',',
  ';',
  '\n',
  '\r',
  '\0',
  '{',
  ']',
  '\\',
  '\uFEFF',
  '=',
  '9'.repeat(30),
  'é',
];

const pick = <Item>(items: Item[], random: Draw): Item => items[random(items.length || 1)];

function mutateText(text: string, random: Draw): string {
  const [at, length] = [random(text.length + 1), random(12)];
  const [head, tail] = [text.slice(0, at), text.slice(at + length)];
  return pick(
    [
      head,
      head + pick(ODD_TEXTS, random) + tail,
      head + text.slice(at, at + length).repeat(3) + tail,
    ],
    random,
  );
}

/** Changes, adds or removes one value, somewhere on a random walk down from the root. */
function mutateValue(root: object, random: Draw): void {
  let holder = root as Record<string, unknown>;
  let key = pick(Object.keys(holder), random) ?? 'added';
  while (holder[key] && typeof holder[key] === 'object' && random(5)) {
    holder = holder[key] as typeof holder;
    key = pick(Object.keys(holder), random) ?? '0';
  }
  const old = holder[key];
  if (!random(5)) delete holder[key];
  else
    holder[key] =
      typeof old === 'string' && random(2)
        ? mutateText(old, random)
        : structuredClone(pick(ODD_VALUES, random));
}

/** A file with one to three faults: in its text, or, if it is JSON, mostly in its values. */
export function mutate(file: string, random: Draw): string {
  const value: unknown = file.startsWith('{') && random(4) ? JSON.parse(file) : undefined;
  for (let faults = 1 + random(3); faults; faults--) {
    if (value) mutateValue(value, random);
    else file = mutateText(file, random);
  }
  return value ? JSON.stringify(value) : file;
}
