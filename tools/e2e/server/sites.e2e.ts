import { createApi } from '#protocol';
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { createMatch, textId, unitText } from 'parlour/core';
import { languageScript } from '../../vite/src/languages/compile.js';
import { adminOf, install, memoryGame, refused } from '../support/api.js';
import { playMemory, resultGone } from '../support/memory-player.js';
import { eventually, find, press, Site } from '../support/site.js';
import { TestServer } from '../support/test-server.js';

describe('a site’s top ten', () => {
  const [server, site] = [new TestServer(), new Site({ shell: true })];
  let admin, origin;
  before(async () => {
    await Promise.all([server.start(), site.start()]);
    admin = await adminOf(server.url);
    origin = new URL(site.origin.url).origin;
    for (const name of ['my-blog', 'other'])
      await admin.api('PUT /sites/:site', {
        site: name,
        body: { origins: [`${origin}/a/page.html`] },
      });
  });
  after(() => Promise.all([server.stop(), site.stop()]));

  const post = (nickname, { record } = memoryGame(), from = origin) =>
    createApi(server.url, { origin: from })('POST /sites/:site/scores', {
      site: 'other',
      body: { nickname, game: 'memory', record },
    });
  const names = async (name = 'other') =>
    (
      await createApi(server.url)('GET /sites/:site/leaderboards/:game/:board', {
        site: name,
        game: 'memory',
        board: 'solo-2x3',
      })
    ).rows.map((row) => row.name);

  it('has each nickname’s best, each game once, apart from accounts and other sites', async () => {
    const games = Array.from({ length: 30 }, () => memoryGame()).sort((a, b) => a.score - b.score);
    await post('Zoë', games[29]);
    await post('<b>Bo</b>', games[15]);
    assert.equal((await post(' zoe ', games[0])).rank, 1);
    await post('zoe', games[0]);
    await refused(post('Thief', games[0]), 'conflict');
    assert.deepEqual([await names(), await names('my-blog')], [['zoe', '<b>Bo</b>'], []]);
    assert.deepEqual(await admin.api('GET /leaderboards/:game', { game: 'memory' }), []);

    const { items } = await admin.api('GET /sites/:site/scores', {
      site: 'other',
      query: { search: 'BO' },
    });
    await admin.api('DELETE /sites/:site/scores/:rowId', { site: 'other', rowId: items[0].id });
    assert.deepEqual(await names(), ['zoe']);
  });

  it('refuses another origin, an unranked game and a rude nickname, but no innocent one', async () => {
    await refused(
      post('Bo', undefined, 'https://elsewhere.example'),
      'wrong-origin',
      /elsewhere\.example/,
    );
    await refused(
      post('Bo', memoryGame({ seed: 'chosen', options: { rows: 2, cols: 2 } })),
      'bad-result',
    );
    for (const name of ['fuck', 'Sh1t head', 'f.u.c.k', 'ｆｕｃｋ', '', '\u202e', 'x'.repeat(25)])
      await refused(post(name), 'nickname');
    for (const name of ['Scunthorpe', 'Cassandra', 'Hancock', '玩家']) await post(name);
  });

  it('gives a plugin’s words for a board’s name and unit, and the rows alone if its file is broken', async () => {
    const script = `({
      id: 'nod', version: 1, options: {}, setup: () => 0, play: () => 1, view: (nods) => nods,
      status: (nods) => ({ turn: 0, scores: [nods], over: nods > 0 }),
      result: (score) => ({ board: 'all', label: 'All', order: 'high', unit: 'nods', score, rankable: true }),
    })`;
    const words = { [textId('All')]: 'Alle', [textId(unitText('nods'))]: '{score} Nicken' };
    const about = { api: 1, id: 'nod', version: '1', title: 'Nod', description: '' };
    await install(admin, {
      'manifest.json': JSON.stringify({
        ...about,
        tag: 'nod-game',
        languages: ['de', 'fr'],
        script: 'game.js',
        rules: 'rules.js',
      }),
      'game.js': '// Never run.',
      'rules.js': `var parlourGame = { rules: ${script} };`,
      'nod-game/languages/de.js': languageScript({ ...words, [textId('Nod')]: 'Nick' }),
      'nod-game/languages/fr.js': 'broken',
    });
    const match = createMatch((0, eval)(script));
    match.play('nod');
    const api = createApi(server.url, { origin });
    const body = { nickname: 'Bo', game: 'nod', record: match.record() as never };
    await api('POST /sites/:site/scores', { site: 'other', body });
    for (const [lang, expected] of [['de-AT', words], ['fr'], ['es']] as const) {
      const request = { site: 'other', game: 'nod', board: 'all', query: { lang } };
      const found = await api('GET /sites/:site/leaderboards/:game/:board', request);
      assert.deepEqual([found.words, found.rows.length], [expected, 1]);
    }
  });

  it('is posted to from a page, with no cookie, and the game plays on while the server is down', async () => {
    const own = `server="${server.url}" site="my-blog"`;
    const { page, errors } = await site.open(
      `${site.script('parlour-host')}${site.script('memory-game')}
      <parlour-host ${own}><memory-game rows="2" cols="2" reveal-time="200"></memory-game></parlour-host>
      <parlour-leaderboard ${own} game="memory"></parlour-leaderboard>`,
    );
    const shows = (tag, text) =>
      eventually(
        async () =>
          (
            await (await find(page, tag)).evaluate(({ shadowRoot }) => shadowRoot?.textContent)
          )?.includes(text),
        text,
      );
    const play = async () => {
      await find(page, '.cell');
      await playMemory(page, 'mouse');
      await shows('parlour-post-score', 'on the leaderboard?');
    };
    await shows('parlour-leaderboard', 'No scores yet');
    await play();
    await (await find(page, 'input[name=nickname]')).type('<i>Ada</i>\n');
    await shows('parlour-post-score', 'place 1');
    await press(page, 'Week', 'radio');
    await shows('parlour-leaderboard', '<i>Ada</i>');

    await server.halt();
    await press(page, 'Play again');
    await resultGone(page);
    await play();
    await press(page, 'Post score');
    await shows('parlour-post-score', 'cannot be reached');
    await server.resume();
    await eventually(() => names('my-blog').catch(() => false));
    await press(page, 'Post score');
    await shows('parlour-post-score', 'Posted');
    assert.deepEqual([await page.browserContext().cookies(), errors], [[], []]);
  });
});
