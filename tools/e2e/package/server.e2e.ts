import assert from 'node:assert/strict';
import { createReadStream, readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { folderServer, listen } from '../../server/serve.js';

describe('the server behind parlour serve', () => {
  const whole = readFileSync('dist/portal/games.json', 'utf8');
  const files = folderServer('dist/portal');
  let server;
  before(async () => {
    server = await listen((request, response) => {
      if (request.url === '/throws') throw new Error('A fault, for a test.');
      if (request.url === '/unreadable') createReadStream('dist/portal/gone').pipe(response);
      else files(request, response);
    });
  });
  after(() => server.close());

  async function ask(range) {
    const response = await fetch(`${server.url}games.json`, {
      headers: { range },
      signal: AbortSignal.timeout(20_000),
    });
    return [response.status, await response.text()];
  }

  it('sends the range that is asked for', async () => {
    assert.deepEqual(await ask('bytes=2-9'), [206, whole.slice(2, 10)]);
    assert.deepEqual(await ask('bytes=7-'), [206, whole.slice(7)]);
    assert.deepEqual(await ask('bytes=7-99999'), [206, whole.slice(7)]);
    assert.deepEqual(await ask('bytes=99999-'), [416, '']);
  });

  it('sends the whole file for a range that is bad, or of a rare form', async () => {
    for (const range of [
      'bytes=10-5',
      'bytes=5-0',
      'bytes=0-0',
      'bytes=-5',
      'bytes=1-2,5-6',
      `bytes=1-${'9'.repeat(30)}`,
      'bytes=',
      'rows=1-2',
    ])
      assert.deepEqual(await ask(range), [200, whole], range);
  });

  it('goes on after a request that it cannot answer', async () => {
    assert.equal(
      (await fetch(`${server.url}throws`, { signal: AbortSignal.timeout(20_000) })).status,
      500,
    );
    await assert.rejects(fetch(`${server.url}unreadable`));
    assert.deepEqual(await ask('bytes=0-'), [206, whole]);
  });
});
