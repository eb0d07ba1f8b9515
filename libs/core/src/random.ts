/** Draws a whole number from 0 up to, but not including, `below`. Each is equally likely. */
export type Draw = (below: number) => number;

type Words = readonly [number, number, number, number];

/** A seeded generator. */
export interface Random {
  /** What rules get as `env.random`. */
  below: Draw;
  /** Never changed in place: keep it, and put it back to take back the draws made since. */
  state: Words;
}

const RANGE = 2 ** 32;

function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Every character reaches all four words, so seeds that differ slightly share nothing. */
function hash(text: string): Words {
  let [a, b, c, d] = [1, 2, 3, text.length];
  for (let at = 0; at < text.length + 4; at++) {
    a = scramble(a + d + (text.charCodeAt(at) || 0));
    b = scramble(b + a);
    c = scramble(c + b);
    d = scramble(d + c);
  }
  return [a, b, c, d];
}

/** The sfc32 generator, with 128 bits of state. Every stored record depends on its exact output. */
export function createRandom(seed: string): Random {
  const random: Random = {
    state: hash(seed),
    below(below) {
      if (!(below >= 1 && below <= RANGE)) throw new RangeError(`Cannot draw below ${below}`);
      // Words past the last whole multiple would favour the low numbers, so they are drawn again.
      const fair = RANGE - (RANGE % below);
      for (;;) {
        const [a, b, c, counter] = random.state;
        const word = (a + b + counter) >>> 0;
        random.state = [
          b ^ (b >>> 9),
          (c + (c << 3)) | 0,
          (((c << 21) | (c >>> 11)) + word) | 0,
          (counter + 1) | 0,
        ];
        if (word < fair) return word % below;
      }
    },
  };
  return random;
}

/** A copy in random order, every order equally likely. */
export function shuffled<Item>(items: readonly Item[], random: Draw): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
