// Adds a record to a game's golden games: `npx tsx tools/golden/add.ts <id> <record.json>`.
// Golden games are only ever added. One that stops replaying means that old records would too.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { replay, type Rules } from 'parlour/core';

const [id, file] = process.argv.slice(2);
const { rules } = (await import(`../../libs/games/${id}/src/rules/index.js`)) as { rules: Rules };
const folder = `libs/games/${id}/src/rules/golden`;
const list = `${folder}/games.json`;

const match = replay(rules, readFileSync(file, 'utf8'));
const games = existsSync(list) ? (JSON.parse(readFileSync(list, 'utf8')) as unknown[]) : [];
games.push({ record: match.record(), view: match.view(), status: match.status(), result: match.result() });
mkdirSync(folder, { recursive: true });
writeFileSync(list, `[\n${games.map((game) => JSON.stringify(game)).join(',\n')}\n]\n`);
