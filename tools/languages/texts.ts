import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { unitText } from 'parlour/core';
import { describeGame } from '../vite/src/game.js';
import { findTexts, FRAME_UNITS, merged } from '../vite/src/languages/find-texts.js';
import { gameTexts, pictureTexts } from '../vite/src/languages/game-languages.js';
import type { Text } from '../vite/src/languages/po-file.js';

/** What these say is in every game's language file. */
const FRAME = ['libs/sdk', 'libs/ui', 'libs/core'];
const PORTAL = [
  'apps/portal',
  ...['host', 'rooms', 'sets', 'sheets', 'store', 'wrap', 'protocol'].map((name) => `libs/${name}`),
  'apps/server',
];

const under = (projects: string[], scope: string): Text[] =>
  projects.flatMap((project) => findTexts('.', `${project}/src`, scope));

/** All that Parlour says, for a language. */
export async function readOwnTexts(): Promise<(tag: string) => Text[]> {
  const games = await Promise.all(
    readdirSync('libs/games').map((name) => describeGame(resolve('libs/games', name))),
  );
  const files = ['libs/ui/src/score.ts'];
  const texts = merged([
    ...under(FRAME, 'frame'),
    ...FRAME_UNITS.map((unit) => ({ scope: 'frame', text: unitText(unit), files })),
    ...games.flatMap((game) => gameTexts(game, '.')),
    ...under(PORTAL, 'portal'),
  ]);
  return (tag) => [...texts, ...games.flatMap((game) => pictureTexts(game, tag))];
}
