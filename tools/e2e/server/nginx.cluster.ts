import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { after, before, describe, it } from 'node:test';
import { Nginx } from '../../cluster/nginx.js';
import { ROUTES } from '#protocol';

describe('the manual’s nginx', () => {
  /** Answers with what it was sent. */
  const echo = createServer(async (asked, answer) => {
    let size = 0;
    for await (const chunk of asked) size += chunk.length;
    answer.setHeader('content-type', 'application/json');
    answer.end(JSON.stringify({ size, headers: asked.headers, padding: ' '.repeat(2000) }));
  }).on('upgrade', ({ headers }, socket) =>
    socket.end(`HTTP/1.1 101 OK\r\nConnection: upgrade\r\nUpgrade: ${headers.upgrade}\r\n\r\n`),
  );
  let nginx;
  before(async () => {
    await once(echo.listen(0, '127.0.0.1'), 'listening');
    const { port } = echo.address();
    nginx = await new Nginx({ ports: [port, port] }).start();
  });
  after(async () => (await nginx.stop(), echo.close()));

  it('says who asked, whatever they claim', async () => {
    const claims = {
      'x-forwarded-for': 'someone',
      'x-forwarded-host': 'other.test',
      'x-forwarded-proto': 'https',
    };
    const [answer] = await once(request(nginx.url, { headers: claims }).end(), 'response');
    const { headers } = await json(answer);
    assert.deepEqual(
      Object.keys(claims).map((name) => headers[name]),
      ['127.0.0.1', new URL(nginx.url).host, 'http'],
    );
  });

  it('takes the largest body that a route does, and compresses answers', async () => {
    const size = Math.max(...Object.values(ROUTES).map((route) => route.size ?? 0));
    const answer = await fetch(nginx.url, { method: 'POST', body: Buffer.alloc(size) });
    assert.deepEqual(
      [(await answer.json()).size, answer.headers.get('content-encoding')],
      [size, 'gzip'],
    );
  });

  it('passes on an upgrade to a WebSocket', async () => {
    const asking = request(nginx.url, { headers: { connection: 'upgrade', upgrade: 'websocket' } });
    const [answer, socket] = await Promise.race(
      ['upgrade', 'response'].map((event) => once(asking.end(), event)),
    );
    socket?.destroy();
    assert.deepEqual([answer.statusCode, answer.headers.upgrade], [101, 'websocket']);
  });
});
