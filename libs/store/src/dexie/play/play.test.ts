import { until } from '#testing';
import { expect } from '@open-wc/testing';
import { ParlourError } from 'parlour/core';
import {
  become,
  claimOf,
  finish,
  join,
  keep,
  refusal,
  slotOf,
  useStores,
  verify,
} from '../../fixtures/stores.js';
import { watch } from '../../index.js';

describe('scores and saved games', () => {
  const newStore = useStores();

  it('frees a slot whose round was finished on another device', async () => {
    const store = newStore();
    const data = await store.play.current();
    const { id, record } = claimOf(5);
    await data.save(slotOf(), { id, record });
    await store.db.scores.add({ ...(await finish(store, 5)), id });
    const next = slotOf('', 'next');
    expect((await data.open(next)).saved).to.equal(undefined);
    expect(await data.save(next, { id: 'new', record })).to.equal(true);
  });

  it('counts a guest’s unchecked best, as under a page whose rules failed to load once', async () => {
    const store = newStore();
    const data = await store.play.current();
    const checked = await finish(store, 5);
    const claim = { ...claimOf(9), fallback: { ...checked, score: 9, rankable: true } };
    await store.play.check(await data.finish(slotOf(), claim), async () => undefined);
    expect(await data.bests('say')).to.deep.equal({ high: 9 });
  });
  const leaders = async (store, board = 'high') =>
    (await store.scores.leaders('say', board)).items.map(({ name, score }) => `${name} ${score}`);

  it('rank each player’s best in the board’s order, the earlier of equals first', async () => {
    const store = newStore();
    for (const [name, ...scores] of [
      ['Cy', 3, 9],
      ['Ada', 9, 5],
      ['Bo', 12],
    ]) {
      await join(store, name);
      for (const score of scores)
        for (const order of ['high', 'low']) await finish(store, score, { options: { order } });
    }
    expect(await leaders(store)).to.deep.equal(['Bo 12', 'Cy 9', 'Ada 9']);
    expect(await leaders(store, 'low')).to.deep.equal(['Cy 3', 'Ada 5', 'Bo 12']);
  });

  it('store a result once when two tabs finish the same round, and do not save it again', async () => {
    const store = newStore();
    await join(store, 'Ada');
    const stores = [store, newStore({ name: store.db.name })];
    const tabs = await Promise.all(stores.map(({ play }) => play.current()));
    const claim = claimOf(5);
    await tabs[0].save(slotOf(), claim);
    await Promise.all(tabs.map((data, tab) => keep(stores[tab], data, claim)));
    await tabs[1].save(slotOf(), claim);
    expect([await store.db.scores.count(), await store.db.saved.count()]).to.deep.equal([1, 0]);
  });

  it('keep a second ending of one round too, unranked', async () => {
    const store = newStore();
    const [data, first] = [await store.play.current(), claimOf(5)];
    await keep(store, data, first);
    expect(await keep(store, data, { ...claimOf(9), id: first.id })).to.include({
      score: 9,
      ranked: false,
      newBest: false,
    });
    expect(await store.db.scores.count()).to.equal(2);
  });

  it('keep a finished round while its rules cannot be asked, and score it once they can', async () => {
    const store = newStore();
    const data = await store.play.current();
    const id = await data.finish(slotOf(), claimOf(5));
    await data.save(slotOf(), null);
    for (const code of ['no-rules', 'timed-out'])
      await refusal(store.play.check(id, () => Promise.reject(new ParlourError(code, 'Not now.'))));
    await join(store, 'Ada');
    await store.scores.claimGuests(0);
    await store.play.check(id, verify);
    expect([await leaders(store), await store.play.pending()]).to.deep.equal([['Ada 5'], []]);
  });

  it('call a score a new best only where it beats a best that was kept', async () => {
    const store = newStore();
    const said = [];
    for (const [score, setup] of [
      [5],
      [5],
      [6],
      [4],
      [9, { seed: 'a' }],
      [9, { daily: '2030-01-01' }],
      [10, { daily: '2030-01-01' }],
    ])
      said.push((await finish(store, score, setup)).newBest);
    expect(said).to.deep.equal([false, false, true, false, false, false, false]);
  });

  it('refuse an edited score, an illegal record, an unfinished one and another game’s', async () => {
    const store = newStore();
    const [data, claim] = [await store.play.current(), claimOf(5)];
    for (const [changes, cause] of [
      [{ score: 500 }, 'its record gives 5, not 500'],
      [{ record: { ...claim.record, moves: [[0, 'x']] } }, 'illegal'],
      [{ record: { ...claim.record, moves: [] } }, 'unfinished'],
      [{ game: 'other' }, 'another game'],
    ]) {
      expect((await refusal(keep(store, data, { ...claim, ...changes }))).message).to.include(
        cause,
      );
    }
    expect(await store.db.scores.count()).to.equal(0);
  });

  it('keep a marked game without ranking it, and a result for who played it after they sign out', async () => {
    const store = newStore();
    await join(store, 'Ada');
    const data = await store.play.current();
    expect(await finish(store, 99, { seed: 'chosen' })).to.include({
      ranked: false,
      checked: true,
    });
    await join(store, 'Bo');
    await keep(store, data, claimOf(4));
    expect(await leaders(store)).to.deep.equal(['Ada 4']);
  });

  it('keep every score, and the records of the best, the pinned and the latest 20', async () => {
    const store = newStore();
    await join(store, 'Ada');
    await finish(store, 100);
    await store.scores.pin((await finish(store, 1)).id, true);
    for (let score = 2; score < 25; score++) await finish(store, score);
    const { scores, standing } = await store.scores.history('say', 'high');
    expect(standing).to.include({ plays: 25 });
    expect(scores.filter(({ hasRecord }) => !hasRecord).map(({ score }) => score)).to.deep.equal([
      4, 3, 2,
    ]);
  });

  it('count the first try at the daily game from its first move, and the days in a row', async () => {
    const store = newStore();
    await join(store, 'Ada');
    for (const daily of ['2030-02-26', '2030-02-28', '2030-03-01'])
      await finish(store, 1, { daily });
    expect((await finish(store, 50, { daily: '2030-03-01' })).ranked).to.equal(false);
    expect(await leaders(store, 'daily-2030-03-01')).to.deep.equal(['Ada 1']);
    const streakOn = async (day) => (await store.scores.shelf('say', day)).streak;
    expect([
      await streakOn('2030-03-01'),
      await streakOn('2030-03-02'),
      await streakOn('2030-03-03'),
    ]).to.deep.equal([2, 2, 0]);

    await (await store.play.current()).save(slotOf('daily='), claimOf(1, { daily: '2030-03-02' }));
    expect((await finish(store, 9, { daily: '2030-03-02' })).ranked).to.equal(false);
  });

  it('give a new account this visit’s guest scores, and not an earlier guest’s', async () => {
    const store = newStore();
    const earlier = await finish(store, 80);
    await store.db.scores.update(earlier.id, { at: 1 });
    await finish(store, 8);
    expect(await leaders(store)).to.deep.equal([]);
    await join(store, 'Ada');
    await store.scores.claimGuests(2);
    expect(await leaders(store)).to.deep.equal(['Ada 8']);
  });

  it('keep settings and saved games apart by user', async () => {
    const store = newStore();
    await join(store, 'Ada');
    await (await store.play.current()).keepSettings('say', { order: 'low' });
    await (await store.play.current()).save(slotOf('order=low'), claimOf(1));
    await join(store, 'Bo');
    expect((await (await store.play.current()).kept('say')).settings).to.deep.equal({});
    expect((await store.scores.shelf('say')).continueSlot).to.equal(undefined);
    await become(store, 'Ada');
    expect(await store.scores.shelf('say')).to.include({
      continueSlot: 'order=low',
      usualBegun: false,
    });
  });

  it('tell the shelf of the usual game, also behind a later one', async () => {
    const store = newStore();
    const data = await store.play.current();
    for (const slot of ['', 'order=low']) await data.save(slotOf(slot), claimOf(1));
    expect(await store.scores.shelf('say')).to.include({
      continueSlot: 'order=low',
      usualBegun: true,
    });
  });

  it('add moves to a saved round without writing its record again, if they follow on', async () => {
    const store = newStore();
    const [data, { id, record }] = [await store.play.current(), claimOf(5)];
    await data.save(slotOf(), { id, record });
    const row = await store.db.saved.toArray();
    const added = (from, changes) =>
      data.append(slotOf(), { id, from, moves: [[from, 'a', 1]], time: from, ...changes });
    expect([
      await added(1),
      await added(2),
      await added(2),
      await added(9),
      await added(3, { id: 'other' }),
    ]).to.deep.equal([true, true, false, false, false]);
    expect(await store.db.saved.toArray()).to.deep.equal(row);
    expect((await data.open(slotOf())).saved.record).to.deep.equal({
      ...record,
      moves: [
        [0, '5'],
        [1, 'a', 1],
        [2, 'a', 1],
      ],
      time: 2,
    });
  });

  it('let only the tab that holds a slot write to it, and shed no hint', async () => {
    const store = newStore();
    const [data, claim] = [await store.play.current(), claimOf(5)];
    const [first, second] = [slotOf('', 'first'), slotOf('', 'second')];
    await data.save(first, { ...claim, record: { ...claim.record, marks: ['hint'] } });
    expect(await data.open(second, async () => true)).to.include({ elsewhere: true });
    expect([await data.save(second, claimOf(1)), await data.save(second, null)]).to.deep.equal([
      false,
      false,
    ]);
    expect((await data.open(second)).saved.id).to.equal(claim.id);
    expect([
      await data.save(first, null),
      await data.append(first, { id: claim.id, from: 1, moves: [], time: 0 }),
    ]).to.deep.equal([false, false]);
    expect(await keep(store, data, claim, first)).to.deep.include({
      ranked: false,
      marks: ['hint'],
    });
  });

  it('resume no round without a move, but for a daily game whose try it has cost', async () => {
    const store = newStore();
    const data = await store.play.current();
    for (const daily of [undefined, '2030-01-01']) {
      const { id, record } = claimOf(1, { daily });
      await data.save(slotOf(), { id, record: { ...record, moves: [], marks: ['hint'] } });
      expect((await data.open(slotOf())).saved?.id).to.equal(daily && id);
    }
    expect(await data.dailyTry('say', '2030-01-01')).to.exist;
  });

  it('give a guest’s round to the player who signs in, but never in the place of their own', async () => {
    const store = newStore();
    const [guest, played, own] = [await store.play.current(), claimOf(1), claimOf(2)];
    await guest.save(slotOf('a'), played);
    await guest.save(slotOf('b'), claimOf(3));
    await join(store, 'Ada');
    const ada = await store.play.current();
    await ada.save(slotOf('b'), own);
    for (const slot of ['a', 'b']) await ada.adoptGuestRound(slotOf(slot));
    const idsOf = (data) =>
      Promise.all(['a', 'b'].map(async (slot) => (await data.open(slotOf(slot))).saved?.id));
    expect(await idsOf(ada)).to.deep.equal([played.id, own.id]);
    expect((await idsOf(guest)).map(Boolean)).to.deep.equal([false, true]);
  });

  it('rank a guest’s daily round after they sign in only if it was their first try', async () => {
    const daily = '2030-03-01';
    for (const tries of [1, 2]) {
      const store = newStore();
      const guest = await store.play.current();
      const rounds = Array.from({ length: tries }, () => claimOf(1, { daily }));
      for (const round of rounds) await guest.save(slotOf('daily='), round);
      await join(store, 'Ada');
      const ada = await store.play.current();
      await ada.adoptGuestRound(slotOf('daily='));
      const { ranked } = await keep(store, ada, rounds.at(-1), slotOf('daily='));
      expect(ranked).to.equal(tries === 1);
    }
  });

  it('give the next guest a first try at the daily game', async () => {
    const store = newStore();
    await finish(store, 1, { daily: '2030-03-01' });
    await join(store, 'Ada');
    await store.accounts.signOut();
    expect((await finish(store, 2, { daily: '2030-03-01' })).ranked).to.equal(true);
  });

  it('are followed live from another connection', async () => {
    const store = newStore();
    await join(store, 'Ada');
    let seen;
    const stop = watch(
      () => leaders(store),
      (answer) => (seen = answer),
      () => {},
    );
    await finish(newStore({ name: store.db.name }), 6);
    await until(() => seen?.[0] === 'Ada 6');
    stop();
  });
});
