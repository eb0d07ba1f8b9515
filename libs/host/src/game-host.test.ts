import { createDexieStore } from '#store';
import { expect, waitUntil } from '@open-wc/testing';
import { randomSeed } from 'parlour/core';
import { RecordChecker } from './checker/record-checker.js';
import { checkInWorker } from './checker/threads.js';
import { failureOf, roundOf, RULES_SCRIPT } from './fixtures/game.js';
import { createGameHost } from './game-host.js';

describe('a game’s host', () => {
  let store, hosts;
  beforeEach(() => {
    store = createDexieStore({ name: randomSeed(), rounds: 10 });
    hosts = [];
  });
  afterEach(() => {
    for (const host of hosts) host.close();
    return store.db.delete();
  });

  function newHost({ rules = RULES_SCRIPT, ...options } = {}) {
    const heard = { news: [], failures: [] };
    const checker = new RecordChecker((failed) => checkInWorker(rules, failed));
    const host = createGameHost({
      play: store.play,
      game: 'sum',
      slotOf: (named) => named,
      verifier: () => checker.verify,
      failed: (error) => heard.failures.push(error.code),
      ...options,
    });
    host.subscribe('', (news) => heard.news.push(news));
    hosts.push(host);
    return Object.assign(host, heard);
  }
  const scores = async () =>
    (await store.db.scores.toArray()).map(({ score, checked }) => [score, checked]);
  const join = () =>
    store.accounts.signUp({ username: 'Ada', password: 'long enough', profile: {} });

  it('gives a saved round back, with the moves that were added to it', async () => {
    const [host, round] = [newHost(), roundOf('1')];
    await host.open('', '');
    await host.save('', '', round);
    expect(
      await host.append('', '', { id: round.id, from: 1, moves: [[0, '2']], time: 0 }),
    ).to.equal(true);
    const { saved } = await newHost().open('', '');
    expect([saved.id, saved.record.moves.map(([, move]) => move)]).to.deep.equal([
      round.id,
      ['1', '2'],
    ]);
  });

  it('keeps settings for its own game, whichever is named, and the sound switch for all', async () => {
    await newHost().keep('other', { settings: { most: 3, muted: true } });
    expect((await newHost().open('', '')).settings).to.deep.equal({ most: 3, muted: true });
    expect((await newHost({ game: 'other' }).open('sum', '')).settings).to.deep.equal({
      muted: true,
    });
  });

  it('loses no change of progress that two tabs make at once', async () => {
    await Promise.all(
      [newHost(), newHost()].map((host) => host.updateProgress('', (count = 0) => count + 1)),
    );
    expect((await newHost().open('', '')).progress).to.equal(2);
  });

  it('stores a checked result once, and tells the game what it was worth', async () => {
    await join();
    const [host, round] = [newHost(), roundOf('3', '4')];
    await host.finish('', '', round);
    await host.ended({ score: 7, record: round.record });
    expect(await scores()).to.deep.equal([[7, true]]);
    const better = roundOf('4', '4');
    await host.finish('', '', better);
    expect(host.news.at(-1).outcome).to.deep.equal({ id: better.id, ranked: true, newBest: true });
  });

  it('refuses a score that the record does not give', async () => {
    const round = roundOf('3', '4');
    const error = await failureOf(
      newHost().finish('', '', { ...round, result: { ...round.result, score: 99 } }),
    );
    expect(error.message).to.match(/gives 7, not 99/);
    expect(await scores()).to.deep.equal([]);
  });

  it('keeps a result for later while the rules do not run', async () => {
    const host = newHost({ rules: '1' });
    await host.finish('', '', roundOf('3', '4'));
    expect([host.failures, await store.db.pending.count(), await scores()]).to.deep.equal([
      ['not-checked'],
      1,
      [],
    ]);
  });

  it('keeps the bare score of a game without rules, as unchecked', async () => {
    await newHost({ ranking: 'low', verifier: () => async () => undefined }).ended({ score: 12 });
    expect(await scores()).to.deep.equal([[12, false]]);
  });

  it('refuses a message of the wrong shape or size, and tells the page', async () => {
    const host = newHost();
    expect((await failureOf(host.ended({ score: NaN }))).message).to.match(/at "score"/);
    expect((await failureOf(host.keep('', { progress: 'x'.repeat(100_001) }))).message).to.match(
      /over 100 kB/,
    );
    expect([host.failures, await store.db.settings.count()]).to.deep.equal([
      ['bad-message', 'bad-message'],
      0,
    ]);
  });

  it('leaves a slot to the tab that has it, until another takes it', async () => {
    const [first, second, round] = [newHost(), newHost(), roundOf('1')];
    await first.open('', '');
    await first.save('', '', round);
    expect((await second.open('', '', true)).elsewhere).to.equal(true);
    await second.open('', '');
    await waitUntil(() => first.news.some(({ kind }) => kind === 'taken'), 'the news', {
      timeout: 20_000,
    });
    expect((await failureOf(first.save('', '', round))).code).to.equal('elsewhere');
  });

  it('takes a guest’s round along when they sign up', async () => {
    const [host, round] = [newHost(), roundOf('1')];
    await host.open('', '');
    await host.save('', '', round);
    await join();
    host.signedIn();
    const { player, saved } = await host.open('', '');
    expect([player, saved.id]).to.deep.equal(['Ada', round.id]);
  });
});
