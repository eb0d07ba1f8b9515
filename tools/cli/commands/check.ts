import { writeFileSync } from 'node:fs';
import type { GameRecord } from 'parlour/core';
import { checkPlugin, type Finding } from '../check/check-plugin.js';
import { counted } from '../faults/fault.js';
import { traceLines } from '../faults/stack.js';
import { localPlugin } from '../local-plugin.js';

const MOST_MOVES_SHOWN = 12;

/** Saves a record in the current folder, and says what it is and how to open it. */
function recordLines(record: GameRecord, { name, fault }: Finding, place: string): string[] {
  const moves = record.moves.map(([, move]) => JSON.stringify(move));
  const shown = moves.length > MOST_MOVES_SHOWN ? ['…', ...moves.slice(-MOST_MOVES_SHOWN)] : moves;
  const game = `With the seed "${record.seed}" and ${counted(moves.length, 'move')}${moves.length ? `: ${shown.join(' ')}` : ''}`;
  const file = `fault-${name.toLowerCase().replaceAll(' ', '-')}.json`;
  try {
    writeFileSync(file, `${JSON.stringify(record)}\n`);
  } catch (error) {
    return [game, `Its record was not saved: ${(error as Error).message}`];
  }
  const folder = /\s/.test(place) ? `"${place}"` : place;
  // Only the rules run in verify, so it shows no other fault.
  const verify =
    fault?.blames === 'rules-throw' ? `, or: parlour verify ${file} --plugin ${folder}` : '';
  return [game, `Open it with: parlour dev ${file}${verify}`];
}

function describe(finding: Finding, place: string): string {
  const { name, note, fault, trace, mend } = finding;
  if (!fault)
    return `${note?.startsWith('not tried') ? '–' : '✓'} ${name}${note ? `: ${note}` : ''}`;
  return [
    `✗ ${name}: ${fault.message}`,
    ...(trace ? traceLines(trace) : []),
    ...(fault.record ? recordLines(fault.record, finding, place) : []),
    `To mend it: ${mend}`,
  ].join('\n  ');
}

export async function check(place: string): Promise<void> {
  let failures = 0;
  for await (const finding of checkPlugin(place)) {
    if (finding.fault) failures++;
    console.log(describe(finding, place));
  }
  if (failures) throw new Error(`${counted(failures, 'check')} failed.`);
  if (!localPlugin(place).manifest.rules)
    console.log('– Play: not tried, since the plugin has no rules');
  console.log('The plugin keeps the contract.');
}
