// The optimal strategy of Zwick and Paterson (1993), without the pass of turning two known cards.
// A position is (pairs left, single cards known); its worth is the mover's expected lead in pairs.

const leads = new Map<number, number>();

/** The mover's lead when a new first card is followed by a known card, which reveals nothing. */
const leadHoldingBack = (pairs: number, known: number): number => -lead(pairs, known + 1);

/** The mover's lead when a new first card is followed by another unknown one. */
function leadExploring(pairs: number, known: number): number {
  const unknown = 2 * pairs - known - 1;
  const fresh = unknown - known - 1;
  // Its twin gives the mover a pair; the twin of a known single gives that pair to the other player.
  const pairFound = (1 - known) * (1 + lead(pairs - 1, known));
  return (pairFound - (fresh && fresh * lead(pairs, known + 2))) / unknown;
}

export function shouldGiveNothingAway(pairs: number, known: number): boolean {
  return known > 0 && leadHoldingBack(pairs, known) > leadExploring(pairs, known) + 1e-9;
}

export function lead(pairs: number, known: number): number {
  if (known >= pairs) return pairs;
  const position = pairs * 100 + known;
  let worth = leads.get(position);
  if (worth === undefined) {
    const matchesKnown = known / (2 * pairs - known);
    const afterNewCard = (shouldGiveNothingAway(pairs, known) ? leadHoldingBack : leadExploring)(
      pairs,
      known,
    );
    worth =
      (known && matchesKnown * (1 + lead(pairs - 1, known - 1))) +
      (1 - matchesKnown) * afterNewCard;
    leads.set(position, worth);
  }
  return worth;
}
