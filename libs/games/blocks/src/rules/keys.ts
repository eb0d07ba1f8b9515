import { LIMITS } from 'parlour/core';

/** Keys are named by position, as `KeyboardEvent.code` has them, so every layout plays alike. */
const DEFAULT_KEYS = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  drop: ['Space'],
  ccw: ['KeyZ'],
  cw: ['KeyX', 'ArrowUp'],
  hold: ['KeyC'],
  pause: ['KeyP', 'Escape'],
};

export type Command = keyof typeof DEFAULT_KEYS;
export type Bindings = Record<Command, string[]>;

export const COMMANDS = Object.keys(DEFAULT_KEYS) as Command[];

/** Tab is never bound, so that it always leaves the game. */
const BINDING = new RegExp(`^(${COMMANDS.join('|')})(:(?!Tab\\b)[A-Z][A-Za-z\\d]+)+$`);

const wordsOf = (keys: string | null): string[] => keys?.split(/\s+/).filter(Boolean) ?? [];

/** Checks the `keys` option, which reads as `left:KeyA right:KeyD cw:KeyW:ArrowUp`. */
export function readKeys(given: unknown): string | null {
  const sound = typeof given === 'string' && given.length <= LIMITS.text;
  if (sound && wordsOf(given).every((word) => BINDING.test(word))) return given.trim() || null;
  throw new Error(
    `it must read as "left:KeyA cw:KeyW:ArrowUp", with any of ${COMMANDS.join(', ')}, and any key code but Tab.`,
  );
}

/** The keys of every command. A key serves only the last command that it was given to. */
export function bindingsOf(keys: string | null): Bindings {
  const bindings = { ...DEFAULT_KEYS };
  for (const word of wordsOf(keys)) {
    const [command, ...codes] = word.split(':');
    for (const other of COMMANDS) {
      bindings[other] = bindings[other].filter((code) => !codes.includes(code));
    }
    bindings[command as Command] = codes;
  }
  return bindings;
}

/** The `keys` option with one command moved to one key. A command that loses its only key gets the old one. */
export function rebind(keys: string | null, command: Command, code: string): string {
  const before = bindingsOf(keys);
  const after = bindingsOf(`${keys ?? ''} ${command}:${code}`);
  return COMMANDS.map((each) => [each, after[each].length ? after[each] : before[command]] as const)
    .filter(([each, codes]) => codes.length && String(codes) !== String(DEFAULT_KEYS[each]))
    .map(([each, codes]) => [each, ...codes].join(':'))
    .join(' ');
}
