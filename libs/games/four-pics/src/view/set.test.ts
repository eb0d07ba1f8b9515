import { accessibilityFaults, mount, query, tool, until } from '#testing';
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../index.js';
import { setOf } from '../rules/fixtures/games.js';

it('<four-pics-game> plays a set by keyboard, with accents, and never loads its built-in puzzles', async () => {
  const set = JSON.stringify(setOf('búho', '¡búho!'));
  const game = await mount(`<four-pics-game accents set='${set}'></four-pics-game>`);
  const says = (text) => until(() => query(game, '[role=status]').textContent.includes(text));
  const type = async (text) => {
    await sendKeys({ type: text });
    await sendKeys({ press: 'Enter' });
  };
  query(game, '.board input').focus();
  await type('buho');
  await says('Not BUHO: check the accents.');

  tool(game, 'Skip').focus();
  await type('');
  await says('The word was');
  expect(query(game, '.boxes').textContent.replace(/\P{L}/gu, '')).to.equal('BÚHO');
  expect(game.shadowRoot.activeElement).to.equal(tool(game, 'Next word'));
  expect(await accessibilityFaults(game)).to.deep.equal([]);
  await type('');
  await until(() => game.view.level === 2);

  query(game, '.board input').focus();
  await type('búho');
  await until(() => query(game, '.result h2')?.textContent === '1 of 2 words solved');
  expect(
    performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('/content.js')),
  ).to.deep.equal([]);
});
