import { createRandom, type Rules } from 'parlour/core';
import { counted, Fault } from '../faults/fault.js';
import type { Trial } from '../faults/trial.js';
import { lineUpsOf } from './line-ups.js';
import { playRandomly } from './random-play.js';

const GAMES = 8;
const MOST_MOVES = 80;
const GUESSES = 3;

const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** The path of the first place at which two values differ, whatever the order of their keys. */
function difference(one: unknown, other: unknown, path = 'view'): string | undefined {
  if (!isBranch(one) || !isBranch(other)) return one === other ? undefined : path;
  for (const key of new Set([...Object.keys(one), ...Object.keys(other)])) {
    const found = difference(one[key], other[key], `${path}.${key}`);
    if (found) return found;
  }
}

/** Each list in a view, by its path, written so that its order does not count. */
function listsIn(value: unknown, path = 'view', lists = new Map<string, string>()): typeof lists {
  if (Array.isArray(value) && value.length)
    lists.set(path, String(value.map((item) => JSON.stringify(item)).sort()));
  if (isBranch(value)) for (const key in value) listsIn(value[key], `${path}.${key}`, lists);
  return lists;
}

const pathOf = (list: string, view: unknown): string | undefined =>
  [...listsIn(view)].find(([, other]) => other === list)?.[0];

/** The views of states that are guessed from one seat's view: for each guess, every seat's. */
function guessedViews(rules: Rules, { match, record }: Trial, seat: number): unknown[][] {
  const random = createRandom(`guess ${record.seed} ${record.moves.length}`).below;
  return Array.from({ length: GUESSES }, () => {
    let state: unknown;
    try {
      state = rules.guess!(structuredClone(match.view(seat)), seat, random);
    } catch (error) {
      const { message, stack } = error as Error;
      throw new Fault({ message: `guess threw for seat ${seat}: ${message}`, stack, record });
    }
    for (const viewer of [seat, null]) {
      const path = difference(match.view(viewer), rules.view(state, viewer));
      if (!path) continue;
      const message =
        viewer === null
          ? `An onlooker’s ${path} tells what is hidden from seat ${seat}.`
          : `Seat ${seat}’s ${path} changes when what is hidden from it is dealt anew: it leaks, or guess does not keep it.`;
      throw new Fault({ message, record });
    }
    return match.seats.map((_, other) => rules.view(state, other));
  });
}

/** Where a seat's view has a list that is another seat's own, and that no onlooker sees. */
function copiedLists({ match }: Trial, seat: number, other: number): string[] {
  const [view, open] = [match.view(seat), match.view(null)];
  const here = listsIn(view);
  return [...listsIn(match.view(other))].flatMap(([path, list]) => {
    // What both have in one place is shared, unless that place is the other seat's.
    const theirs = here.get(path) !== list || path.split('.').includes(String(other));
    const copy = theirs && !pathOf(list, open) && pathOf(list, view);
    return copy ? `Seat ${seat}’s ${copy} is seat ${other}’s ${path}, which no onlooker sees.` : [];
  });
}

/**
 * A leak that `guess` ignores makes the view change with the guess. One that `guess` copies does
 * not, and shows in two other ways: a seat is dealt a copy of another's own list in every game, or
 * no seat ever has anything that the others' views lack.
 */
export function checkSecrets(rules: Rules): string {
  if (!rules.guess)
    return rules.secret ? 'not tried, since the rules have no guess' : 'the rules have none';
  const lineUps = lineUpsOf({ rules });
  const deals = new Map<string, Set<string>>();
  let [moments, pairs, anySecret] = [0, 0, false];

  function watch(trial: Trial): void {
    const { match, record } = trial;
    if (match.status().over) return;
    moments++;
    for (const seat of match.seats.keys()) {
      const guesses = guessedViews(rules, trial, seat);
      for (const other of match.seats.keys()) {
        if (other === seat) continue;
        pairs++;
        const [view, own] = [match.view(seat), match.view(other)];
        // A hand that can be worked out, as when two share a whole pack, is still not in the view.
        anySecret ||=
          guesses.some((views) => difference(own, views[other])) ||
          [...listsIn(own).values()].some((list) => !pathOf(list, view));
        if (record.moves.length) continue;
        for (const leak of copiedLists(trial, seat, other))
          deals.set(leak, (deals.get(leak) ?? new Set()).add(JSON.stringify(own)));
      }
    }
  }

  for (let game = 0; game < GAMES; game++) {
    const { options } = lineUps[game % lineUps.length];
    playRandomly(rules, `check ${game}`, { options, mostMoves: MOST_MOVES, watch });
  }
  // In as many different deals as there were games, so neither by chance nor the same for all.
  const [copied] = [...deals].find(([, hands]) => hands.size >= GAMES) ?? [];
  if (rules.secret && copied) throw new Fault({ message: copied });
  if (rules.secret && rules.legalMoves && pairs && !anySecret) {
    const message = `The rules are secret, but at all ${moments} moments each seat’s view held all that the other seats know.`;
    throw new Fault({ message });
  }
  const tried = `each seat’s view at ${counted(moments, 'moment')}`;
  return anySecret && !rules.secret
    ? `${tried}, but not the moves: without "secret", every seat is told each of them`
    : tried;
}
