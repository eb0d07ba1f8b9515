import { expect } from '@open-wc/testing';
import {
  asAdmin,
  contentsOf,
  finish,
  join,
  PASSWORD,
  refusal,
  useStores,
  verify,
} from '../../fixtures/stores.js';
import { readResults } from '../../index.js';

describe('the preview of a merge', () => {
  const newStore = useStores();
  const play = async (device, score) => {
    await finish(device, score);
    return readResults(await device.accounts.exportData());
  };
  async function deviceOf(username, name = '') {
    const device = newStore();
    if (username === 'user') await device.db.device.put({ key: 'session', value: 'default-user' });
    else await join(device, username, { name });
    return device;
  }
  async function merge(teacher, files, chosen = []) {
    const before = await contentsOf(teacher);
    const plans = await teacher.merges.preview(files, chosen);
    expect(await contentsOf(teacher)).to.deep.equal(before);
    for (const [index, { target }] of plans.entries())
      await teacher.merges.merge(files[index], verify, undefined, target);
    return plans.map(({ target, fresh }) => `${target.username} ${fresh}`);
  }

  for (const [username, first, second] of [
    ['sam', 'sam', 'samb'],
    ['user', 'userb', 'userc'],
  ]) {
    for (const together of [true, false]) {
      it(`keeps apart two pupils called ${username}, merged ${together ? 'together' : 'in turn'}, and finds each again`, async () => {
        const [one, other, teacher] = [
          await deviceOf(username),
          await deviceOf(username),
          await asAdmin(newStore()),
        ];
        const files = [await play(one, 1), await play(other, 2)];
        const seen = [];
        for (const batch of together ? [files] : files.map((file) => [file]))
          seen.push(...(await merge(teacher, batch)));
        expect(seen).to.deep.equal([`${first} 1`, `${second} 1`]);
        await merge(teacher, [await play(other, 20), await play(one, 10)]);
        const { items } = await teacher.scores.leaders('say', 'high');
        expect(items.map(({ name, score }) => `${name} ${score}`)).to.deep.equal([
          `${second} 20`,
          `${first} 10`,
        ]);
      });
    }
  }

  it('takes an earlier and a later file of one pupil for one', async () => {
    const device = await deviceOf('sam');
    const files = [await play(device, 1), await play(device, 2)];
    expect(await merge(await asAdmin(newStore()), files)).to.deep.equal(['sam 1', 'sam 1']);
  });

  it('finds a class list’s accounts by name or username, and never an admin’s', async () => {
    const teacher = await asAdmin(newStore());
    for (const [username, name, role] of [
      ['mariagarcia', 'María García'],
      ['bo', 'Bo Li'],
      ['cy', 'Cy Roy'],
      ['di', '', 'admin'],
    ])
      await teacher.users.add({ username, password: PASSWORD, role, profile: { name } });
    const files = [];
    for (const [username, name] of [['maria', 'Maria Garcia'], ['bo'], ['cy', 'Cy Moss'], ['di']])
      files.push(await play(await deviceOf(username, name), 1));
    expect(await merge(teacher, files)).to.deep.equal([
      'mariagarcia 1',
      'bo 1',
      'cymoss 1',
      'dib 1',
    ]);
  });

  it('names the accounts that a file might be, and the files that go to one', async () => {
    const teacher = await asAdmin(newStore());
    for (const username of ['samlee', 'samleeb'])
      await teacher.users.add({ username, password: PASSWORD, profile: { name: 'Sam Lee' } });
    const files = [
      await play(await deviceOf('sam', 'Sam Lee'), 1),
      await play(await deviceOf('bo'), 2),
    ];
    const [first, second] = await teacher.merges.preview(files, [undefined, 'sam']);
    expect([first.namesakes, first.shared]).to.deep.equal([['samlee', 'samleeb'], false]);
    expect(second.shared).to.equal(true);
  });

  it('sends a file where the admin says', async () => {
    const files = [await play(await deviceOf('sam'), 1), await play(await deviceOf('sam'), 2)];
    const teacher = await asAdmin(newStore());
    expect(await merge(teacher, files, ['Kim', 'kim'])).to.deep.equal(['Kim 1', 'Kim 1']);
    expect(await teacher.db.users.count()).to.equal(3);
  });

  it('does not join an account that was made after it', async () => {
    const [file, teacher] = [await play(await deviceOf('sam'), 1), await asAdmin(newStore())];
    const [{ target }] = await teacher.merges.preview([file]);
    await teacher.users.add({ username: 'sam', password: PASSWORD });
    expect(
      (await refusal(teacher.merges.merge(file, verify, undefined, target))).message,
    ).to.include('taken');
    expect(await teacher.db.scores.count()).to.equal(0);
  });
});
