import { until } from '#testing';
import { expect } from '@open-wc/testing';
import { become, claimOf, finish, join, refusal, useStores, verify } from '../fixtures/stores.js';
import {
  claimGuestScores,
  historyOf,
  leaderboard,
  openDesk,
  pinScore,
  shelfFacts,
  signOut,
  watch,
} from '../index.js';

describe('scores and saved games', () => {
  const newStore = useStores();
  const leaders = async (store, board = 'high') =>
    (await leaderboard(store, 'say', board)).items.map(({ name, score }) => `${name} ${score}`);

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
    const desks = [await openDesk(store), await openDesk(newStore({ name: store.db.name }))];
    const claim = claimOf(5);
    await desks[0].save('say', '', claim);
    const kept = await Promise.all(desks.map((desk) => desk.finish(claim, verify)));
    await desks[1].save('say', '', claim);
    expect(kept.filter(Boolean)).to.have.length(1);
    expect([await store.db.scores.count(), await store.db.saved.count()]).to.deep.equal([1, 0]);
  });

  it('refuse an edited score, an illegal record, an unfinished one and another game’s', async () => {
    const store = newStore();
    const [desk, claim] = [await openDesk(store), claimOf(5)];
    for (const [changes, cause] of [
      [{ score: 500 }, 'its record gives 5, not 500'],
      [{ record: { ...claim.record, moves: [[0, 'x']] } }, 'illegal'],
      [{ record: { ...claim.record, moves: [] } }, 'unfinished'],
      [{ game: 'other' }, 'another game'],
    ]) {
      expect((await refusal(desk.finish({ ...claim, ...changes }, verify))).message).to.include(
        cause,
      );
    }
    expect(await store.db.scores.count()).to.equal(0);
  });

  it('keep a marked game without ranking it, and a result for who played it after they sign out', async () => {
    const store = newStore();
    await join(store, 'Ada');
    const desk = await openDesk(store);
    expect(await finish(store, 99, { seed: 'chosen' })).to.include({
      ranked: false,
      checked: true,
    });
    await join(store, 'Bo');
    await desk.finish(claimOf(4), verify);
    expect(await leaders(store)).to.deep.equal(['Ada 4']);
  });

  it('keep every score, and the records of the best, the pinned and the latest 20', async () => {
    const store = newStore();
    await join(store, 'Ada');
    await finish(store, 100);
    await pinScore(store, (await finish(store, 1)).id, true);
    for (let score = 2; score < 25; score++) await finish(store, score);
    const { scores, standing } = await historyOf(store, 'say', 'high');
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
    const streakOn = async (day) => (await shelfFacts(store, 'say', day)).streak;
    expect([
      await streakOn('2030-03-01'),
      await streakOn('2030-03-02'),
      await streakOn('2030-03-03'),
    ]).to.deep.equal([2, 2, 0]);

    await (await openDesk(store)).save('say', 'daily=', claimOf(1, { daily: '2030-03-02' }));
    expect((await finish(store, 9, { daily: '2030-03-02' })).ranked).to.equal(false);
  });

  it('give a new account this visit’s guest scores, and not an earlier guest’s', async () => {
    const store = newStore();
    const earlier = await finish(store, 80);
    await store.db.scores.update(earlier.id, { at: 1 });
    await finish(store, 8);
    expect(await leaders(store)).to.deep.equal([]);
    await join(store, 'Ada');
    await claimGuestScores(store, 2);
    expect(await leaders(store)).to.deep.equal(['Ada 8']);
  });

  it('keep settings and saved games apart by user', async () => {
    const store = newStore();
    await join(store, 'Ada');
    await (await openDesk(store)).keep('say', { settings: { order: 'low' } });
    await (await openDesk(store)).save('say', 'order=low', claimOf(1));
    await join(store, 'Bo');
    expect((await (await openDesk(store)).kept('say')).settings).to.deep.equal({});
    expect((await shelfFacts(store, 'say')).continueSlot).to.equal(undefined);
    await become(store, 'Ada');
    expect((await shelfFacts(store, 'say')).continueSlot).to.equal('order=low');
  });

  it('let a tab that was left behind neither shorten a round nor shed its hint', async () => {
    const store = newStore();
    const [desk, claim] = [await openDesk(store), claimOf(5)];
    await desk.save('say', '', { ...claim, record: { ...claim.record, marks: ['hint'] } });
    await desk.save('say', '', { ...claim, record: { ...claim.record, moves: [] } });
    expect((await desk.saved('say', '')).record.moves).to.have.length(1);
    expect(await desk.finish(claim, verify)).to.deep.include({ ranked: false, marks: ['hint'] });
  });

  it('give the next guest a first try at the daily game', async () => {
    const store = newStore();
    await finish(store, 1, { daily: '2030-03-01' });
    await join(store, 'Ada');
    await signOut(store);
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
