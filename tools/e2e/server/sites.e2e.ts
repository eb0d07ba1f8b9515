import { createApi } from '#protocol';
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { adminOf, memoryGame, refused } from '../support/api.js';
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
