import { until } from '#testing';
import { aTimeout, expect } from '@open-wc/testing';
import { replay } from 'parlour/core';
import { LocalRoom } from './fixtures/local-room.js';
import { adding, botPlaying, tapping } from './fixtures/rules.js';

let place: LocalRoom;
afterEach(() => place.close());

async function gathered(setup = {}, names = ['Ada', 'Bo'], rules = adding) {
  place = new LocalRoom(rules, setup);
  const guests = [];
  for (const name of names) guests.push(await place.join(name));
  return guests;
}

async function started(setup = {}, settings = {}, names = ['Ada', 'Bo'], rules = adding) {
  const guests = await gathered(setup, names, rules);
  guests[0].send({ type: 'set', ...settings });
  await guests[0].ask('start', 'match', 'stream');
  return guests;
}

const refusalOf = async (guest, message) => (await guest.ask(message, 'refused')).message;
const placesOf = ({ round }) => round.placings.map(({ member, place }) => [member, place]);
const storedMoves = (match = 0) =>
  place.stored.moves[match].map(([, move, seat]) => `${seat}:${move}`);
const withBot = { bots: botPlaying('1') };

describe('a lobby', () => {
  it('seats the first to come, and gives a freed seat to the next', async () => {
    const [ada, bo, cy] = await gathered({}, ['Ada', 'Bo', 'Cy']);
    expect(cy.room).to.deep.include({ players: [1, 2], lead: 1, seats: 2, seatChoices: [1, 2, 3] });
    await ada.ask({ type: 'remove', member: bo.id }, 'room');
    expect([ada.room.players, bo.last('closed').code]).to.deep.equal([[1, 3], 'removed']);
    expect((await place.join('Bo').catch((error) => error)).code).to.equal('removed');
  });

  it('lets only its maker start, remove and set, and only with every seat taken', async () => {
    const [ada, bo] = await gathered();
    for (const message of [
      'start',
      'add-computer',
      { type: 'remove', member: 1 },
      { type: 'set', seats: 3 },
    ])
      expect(await refusalOf(bo, message)).to.include('Only the room’s maker');
    expect(await refusalOf(ada, { type: 'set', seats: 4 })).to.include('cannot be played by 4');
    ada.send({ type: 'set', seats: 3 });
    expect(await refusalOf(ada, 'start')).to.include('Every seat needs a player');
    expect(await refusalOf(ada, 'add-computer')).to.include('cannot play this game');
  });

  it('passes the lead on while its maker is gone, unless they show a race', async () => {
    const [ada, bo] = await gathered({ times: { away: 30 } });
    ada.disconnect();
    await until(() => bo.room.lead === bo.id);
    await ada.connect();
    await ada.ask({ type: 'watch', watches: true }, 'room');
    ada.disconnect();
    await aTimeout(90);
    expect(bo.room.lead).to.equal(ada.id);
  });

  it('tells two of one name apart, and keeps an account’s place from the next at its browser', async () => {
    const [ada] = await gathered({}, ['Ada']);
    expect((await place.join('Ada', { userId: 'account', wasGuest: true })).id).to.equal(ada.id);
    expect((await place.join('Ada', { key: 'phone', userId: 'account' })).id).to.equal(ada.id);
    const next = await place.join('Ada');
    expect(next.room.members.map(({ name }) => name)).to.deep.equal(['Ada', 'Ada 2']);
    expect(JSON.stringify(next.heard)).not.to.match(/account|phone|"key"/);
  });

  it('gives a guest’s place to no account from another tab, and bars a removed account’s browser', async () => {
    const [ada] = await gathered({}, ['Ada']);
    const bo = await place.join('Bo', { key: 'Ada', userId: 'account' });
    expect(bo.id).not.to.equal(ada.id);
    const cy = await place.join('Cy', { userId: 'other' });
    await ada.ask({ type: 'remove', member: cy.id }, 'room');
    expect((await place.join('Cy').catch((error) => error)).code).to.equal('removed');
  });

  it('ends a quick match whose other player never connects, or has gone before a rematch', async () => {
    place = new LocalRoom(adding, { quick: true, times: { away: 120 } });
    const ada = await place.join('Ada');
    await place.room.admit({ key: 'silent', name: 'Eve' });
    await until(() => ada.last('closed')?.code === 'quick-over');
    place.close();
    const [bo, cy] = await gathered({ quick: true });
    await until(() => bo.last('match'));
    cy.send('leave');
    await until(() => bo.round.ending);
    expect((await bo.ask('rematch', 'closed')).code).to.equal('quick-over');
  });

  it('starts a quick match by itself, with first names, and takes no third', async () => {
    place = new LocalRoom(adding, { quick: true });
    const ada = await place.join('Ada Lovelace', { userId: 'account' });
    await place.join('Bo Diddley');
    await until(() => ada.last('match'));
    expect(ada.last('match').seats).to.deep.equal([{ name: 'Ada' }, { name: 'Bo' }]);
    expect((await place.join('Cy').catch((error) => error)).code).to.equal('quick-over');
  });

  it('leaves memory when it is empty or idle, but not mid-game', async () => {
    const times = { empty: 20 };
    for (const guest of await started({ times })) guest.disconnect();
    await aTimeout(80);
    expect(place.done).to.equal(false);
    place.close();
    (await gathered({ times }, ['Ada']))[0].disconnect();
    await until(() => place.done);
    const [ada] = await gathered({ times: { idle: 50 } });
    await until(() => place.done && ada.last('closed')?.code === 'idle');
  });
});

describe('a table', () => {
  it('plays a numbered move once, and refuses one that is stale, out of turn or an onlooker’s', async () => {
    const [ada, bo, cy] = await started({}, {}, ['Ada', 'Bo', 'Cy']);
    expect((await bo.move(0, '1')).answer.code).to.equal('not-your-turn');
    expect((await cy.move(0, '1')).answer.code).to.equal('onlooker');
    expect((await ada.move(0, '3')).answer.message).to.equal('Add 1 or 2.');
    expect(await ada.move(0, '2')).to.deep.include({ type: 'step', number: 0, view: { own: [2] } });
    await bo.move(0, '1');
    expect((await ada.move(0, '2')).answer).to.deep.equal({ ok: true });
    for (const number of [0, 2])
      expect((await ada.move(number, '1')).answer.code).to.equal('stale');
    expect([storedMoves(), cy.last('step').view]).to.deep.equal([['0:2', '1:1'], { own: [] }]);
  });

  it('acknowledges a last move that is sent again after a crash, as a race does', async () => {
    for (const players of [2, 1]) {
      const guests = await started({ options: { players } });
      for (const number of [0, 1]) for (const guest of guests) await guest.move(number, '1');
      await until(() => guests[0].round.ending);
      place.rebuild();
      const last = await guests.at(-1).connect();
      await last.ask('sync', 'match');
      expect((await last.move(1, '1')).answer).to.deep.equal({ ok: true });
      expect((await last.move(2, '1')).answer.code).to.equal('game-over');
      place.close();
    }
  });

  it('keeps its players from being removed mid-game', async () => {
    const [ada, bo] = await started();
    expect(await refusalOf(ada, { type: 'remove', member: bo.id })).to.include('plays to its end');
  });

  it('takes moves that are made at once, and ends with places, outcomes and a record', async () => {
    const [ada, bo] = await started({ options: { together: true } });
    for (const number of [0, 1]) {
      await Promise.all([bo.move(number, '2'), ada.move(number, '1')]);
      await until(() => storedMoves().length === 2 * number + 2);
    }
    await until(() => ada.last('match').record);
    expect(placesOf(ada)).to.deep.equal([
      [1, 2],
      [2, 1],
    ]);
    expect(place.results[0].outcomes.map(({ outcome }) => outcome)).to.deep.equal(['loss', 'win']);
    expect(replay(adding, ada.last('match').record).status().scores).to.deep.equal([2, 4]);
  });

  it('moves the first seat on for a rematch that both want', async () => {
    const [ada, bo] = await started();
    for (const [guest, number] of [
      [ada, 0],
      [bo, 0],
      [ada, 1],
      [bo, 1],
    ])
      await guest.move(number, '1');
    await ada.ask('rematch', 'room');
    await until(() => bo.room.members[0].wantsRematch);
    expect(place.results[0].outcomes.map(({ outcome }) => outcome)).to.deep.equal(['draw', 'draw']);
    expect(await bo.ask('rematch', 'match')).to.include({ seat: 0, moveCount: 0 });
  });

  it('gives a seat to the computer when its clock runs out, and back to its player', async () => {
    const [ada, bo] = await started(withBot, { turnSeconds: 0.2 });
    await until(() => bo.last('step'));
    expect([storedMoves(), bo.round.standIns]).to.deep.equal([['0:1'], [ada.id]]);
    await ada.ask('take-seat', 'room');
    expect(ada.round.standIns).not.to.include(ada.id);
  });

  it('plays one move and no other when a move comes as the clock runs out', async () => {
    const made = new Set();
    for (const offset of [-60, -3, -2, -1, 0, 1, 2, 3, 20]) {
      const [ada] = await started({ ...withBot, times: { pace: 30 } }, { turnSeconds: 0.08 });
      const { deadlines, now } = ada.last('match');
      await aTimeout(deadlines[0] - now + offset);
      const told = await ada.move(0, '2');
      await until(() => storedMoves().length);
      await aTimeout(45);
      expect(storedMoves().filter((move) => move.startsWith('0:'))).to.deep.equal([
        told.move === '2' ? '0:2' : '0:1',
      ]);
      made.add(storedMoves()[0]);
      place.close();
    }
    expect([...made].sort()).to.deep.equal(['0:1', '0:2']);
  });

  it('is forfeited, with no computer, by a clock, by staying away and by leaving', async () => {
    const ways = [
      [{}, { turnSeconds: 0.05 }, () => {}],
      [{ times: { away: 30 } }, {}, (ada) => ada.disconnect()],
      [{}, {}, (ada) => ada.send('leave')],
    ];
    for (const [setup, settings, go] of ways) {
      const [ada, bo] = await started(setup, settings);
      go(ada);
      await until(() => bo.last('match')?.stopped);
      expect([bo.round.ending, placesOf(bo)]).to.deep.equal([
        'forfeit',
        [
          [1, 2],
          [2, 1],
        ],
      ]);
      place.close();
    }
  });

  it('is played to its end by the computer when everyone has gone', async () => {
    for (const guest of await started({ ...withBot, times: { away: 20 } })) guest.disconnect();
    await until(() => place.stored.state.round.ending === 'played');
  });

  it('goes on from what was stored, with the time away on no clock', async () => {
    const [ada, bo] = await started({}, { turnSeconds: 0.5 });
    await ada.move(0, '2');
    place.close();
    await aTimeout(600);
    place.rebuild();
    await Promise.all([ada.connect(), bo.connect()]);
    expect(await ada.ask('sync', 'match')).to.deep.include({ number: 1, view: { own: [2] } });
    expect(await bo.move(0, '1')).to.include({ type: 'step' });
  });

  it('ends when its rules or its bot fail, and tells only the log why', async () => {
    const [ada, bo] = await started();
    await ada.ask({ type: 'move', round: ada.round.id, number: 0, move: 'fail' }, 'room');
    expect([bo.round.ending, place.failures]).to.deep.equal([
      'failed',
      ['The secret is swordfish.'],
    ]);
    expect(JSON.stringify([ada.heard, bo.heard])).not.to.include('swordfish');
    for (const [bots, cause] of [
      [botPlaying('7'), 'Add 1 or 2'],
      [botPlaying(), 'no move'],
    ]) {
      place.close();
      const [alone] = await gathered({ bots }, ['Ada']);
      alone.send('add-computer');
      await alone.ask('start', 'match');
      await alone.move(0, '1');
      await until(() => alone.round.ending === 'failed');
      expect(place.failures[0]).to.include(cause);
    }
  });
});

describe('a race', () => {
  const solo = { options: { players: 1 } };

  it('gives a finished player no record, and an onlooker no board, until everyone is done', async () => {
    const [ada, bo] = await started(solo);
    const late = await place.join('Cy');
    for (const number of [0, 1]) await ada.move(number, '1');
    expect((await ada.ask('sync', 'match')).record).to.equal(undefined);
    expect(await refusalOf(late, { type: 'replay', member: ada.id })).to.include('only after');
    await until(() => late.last('standings').racers.some(({ endedAt }) => endedAt >= 0));
    expect(late.heard.filter((message) => 'view' in message)).to.deep.equal([]);
    for (const number of [0, 1]) await bo.move(number, '2');
    await until(() => late.round.ending);
    expect(placesOf(late)).to.deep.equal([
      [2, 1],
      [1, 2],
    ]);
    expect(
      (await late.ask({ type: 'replay', member: ada.id }, 'match')).record.moves,
    ).to.have.length(2);
    expect(place.results[0]).to.include({ alone: false });
  });

  it('ends at its limit, and ranks only a finished game', async () => {
    const [ada, bo] = await started(solo, { raceSeconds: 0.4 });
    await bo.move(0, '2');
    for (const number of [0, 1]) await ada.move(number, '1');
    await until(() => bo.last('match').stopped);
    expect([bo.round.ending, placesOf(bo)]).to.deep.equal([
      'time',
      [
        [1, 1],
        [2, 2],
      ],
    ]);
    expect(
      place.results[0].scores.map(({ member, result }) => [
        member.name,
        result.rankable,
        !!result.unfinished,
      ]),
    ).to.deep.equal([
      ['Ada', true, false],
      ['Bo', false, true],
    ]);
    expect((await bo.move(1, '2')).answer.code).to.equal('game-over');
  });

  describe('in real time', () => {
    const stream = (guest, from, ...times) => ({
      ...{ type: 'moves', round: guest.round.id, from, time: times.at(-1) },
      moves: times.map((time) => [time, 'tap']),
    });

    it('replays streamed moves once, and shows fields to rivals only', async () => {
      const [ada, bo] = await started({}, {}, ['Ada', 'Bo'], tapping);
      const late = await place.join('Cy');
      for (const message of [stream(ada, 0, 1), stream(ada, 0, 1), stream(ada, 0, 1, 2)])
        ada.send(message);
      await until(() => bo.last('standings').racers[0].field[0] === 'xx');
      expect(storedMoves()).to.have.length(2);
      expect(JSON.stringify(late.heard)).not.to.match(/field|seed/);
      expect(await refusalOf(ada, stream(ada, 5, 3))).to.include('did not arrive');
      expect(await refusalOf(ada, { ...stream(ada, 2, 3), moves: [[3, 'hop']] })).to.include(
        'Only tap',
      );
    });

    it('refuses a clock that is slowed, hurried or turned back, and sets it right', async () => {
      const [ada] = await started({}, {}, ['Ada'], tapping);
      place.stored.state.round.time = 10_000;
      place.rebuild();
      await ada.connect();
      for (const times of [[5000], [20_000], [10_000, 9999]]) {
        const answer = await ada.ask(stream(ada, 0, ...times), 'refused');
        expect([answer.code, ada.last('stream').refused, storedMoves()]).to.deep.equal([
          'drift',
          true,
          [],
        ]);
      }
      const { now } = await ada.ask('sync', 'stream');
      await ada.ask(stream(ada, 0, now, now, now + 1), 'match');
      expect(place.results[0]).to.nested.include({
        alone: true,
        'scores[0].result.score': now + 1,
      });
    });
  });
});
