import { replay } from 'parlour/core';
import { KINDS, outcomeOf, randomGame } from './random-games.js';

const EACH = 10_000;

export async function* soakReplays(): AsyncIterable<[report: string, faults: string[]]> {
  for (const kind of KINDS) {
    const faults = [];
    let [moves, finished] = [0, 0];
    for (let number = 0; number < EACH; number++) {
      const match = randomGame(kind, number);
      const record = match.record();
      moves += record.moves.length;
      finished += Number(match.status().over);
      if (outcomeOf(replay(kind.rules, JSON.stringify(record))) !== outcomeOf(match))
        faults.push(`Game ${number} replays differently.`);
    }
    yield [
      `${EACH} random games of ${kind.rules.id} replayed: ${finished} finished, ${moves} moves`,
      faults,
    ];
  }
}
