import { mount, query, realClick, tool } from '#testing';
import { expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { calendarDate } from 'parlour/core';
import '../index.js';
import { answersIn } from '../rules/fixtures/games.js';

const nameField = (game) => query(game, '.sheet input');

async function win(game) {
  for (const answer of answersIn(await game.record())) await game.play(`guess:${answer}`);
  return game;
}
async function press(game, ...names) {
  for (const name of names) {
    await realClick(tool(game, name));
    await game.ready;
  }
}
async function typeName(game, text) {
  await realClick(nameField(game));
  await sendKeys({ press: 'End' });
  await sendKeys({ type: text });
}

describe('the name on Four Pics’ scoresheet', () => {
  it('is not left for the next game', async () => {
    const game = await win(await mount('<four-pics-game levels="1"></four-pics-game>'));
    await typeName(game, 'Ada');
    await press(game, 'More words');
    expect(nameField(await win(game)).value).to.equal('');
  });

  it('does not come from the settings that guests share', async () => {
    const host = {
      open: async () => ({ settings: { player: 'Ada' } }),
      save: async () => {},
      keep: async () => {},
      finish: async () => {},
    };
    const box = await fixture('<div style="width: 560px"></div>');
    box.addEventListener('context-request', (event) => event.callback(host));
    box.innerHTML = '<four-pics-game levels="1"></four-pics-game>';
    expect(nameField(await win(box.firstChild))?.value).to.equal('');
  });

  it('is corrected at the end, and is still there after Menu', async () => {
    const game = await win(await mount('<four-pics-game levels="1" player="Ad"></four-pics-game>'));
    const record = await game.record();
    await typeName(game, 'a');
    await press(game, 'Menu', 'Scoresheet');
    expect([nameField(game).value, await game.record()]).to.deep.equal(['Ada', record]);
  });

  it('comes with a record, which also has its date', async () => {
    const game = await win(
      await mount('<four-pics-game levels="1" player="Ada"></four-pics-game>'),
    );
    const other = await mount('<four-pics-game></four-pics-game>');
    await other.load(await game.record());
    expect([nameField(other).value, (await other.record()).options.date]).to.deep.equal([
      'Ada',
      calendarDate(),
    ]);
  });
});
