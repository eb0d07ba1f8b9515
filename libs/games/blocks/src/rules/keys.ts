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

/** Room for a key and a gamepad's button for every command. */
const LONGEST = 400;

/** A gamepad without the standard mapping is bound like keys, as `Pad2`. */
export const isPadCode = (code: string): boolean => code.startsWith('Pad');

export const commandOf = (bindings: Bindings, code: string): Command | undefined =>
  COMMANDS.find((command) => bindings[command].includes(code));

const wordsOf = (keys: string | null): string[] => keys?.split(/\s+/).filter(Boolean) ?? [];

/** Checks the `keys` option, which reads as `left:KeyA right:KeyD cw:KeyW:ArrowUp`. */
export function readKeys(given: unknown): string | null {
  const sound = typeof given === 'string' && given.length <= LONGEST;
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

/**
 * The `keys` option with one command moved to one key. A command that loses its only key gets the
 * old one. Keys and a gamepad's buttons never replace each other.
 */
export function rebind(keys: string | null, command: Command, code: string): string {
  const before = bindingsOf(keys);
  const isAlike = (other: string): boolean => isPadCode(other) === isPadCode(code);
  const codesOf = (each: Command): string[] => {
    const kept = before[each].filter((other) => other !== code);
    if (each === command) return [...kept.filter((other) => !isAlike(other)), code];
    const lostItsOnly = before[each].includes(code) && !kept.some(isAlike);
    return lostItsOnly ? [...kept, ...before[command].filter(isAlike)] : kept;
  };
  return COMMANDS.map((each) => [each, codesOf(each)] as const)
    .filter(([each, codes]) => codes.length && String(codes) !== String(DEFAULT_KEYS[each]))
    .map(([each, codes]) => [each, ...codes].join(':'))
    .join(' ');
}
