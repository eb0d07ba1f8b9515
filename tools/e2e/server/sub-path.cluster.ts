import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { Nginx } from '../../cluster/nginx.js';
import { playMemory } from '../support/memory-player.js';
import { goTo, signIn, signOut } from '../support/portal.js';
import { adminOf } from '../support/api.js';
import { eventually, find, Site } from '../support/site.js';
import { ADMIN_PASSWORD, TestServer } from '../support/test-server.js';

describe('a portal at https://host/games/', () => {
  const [server, site] = [new TestServer(), new Site({ shell: true })];
  before(() => Promise.all([server.start(), site.start()]));
  after(() => Promise.all([server.stop(), site.stop()]));

  for (const takesPathOff of [false, true]) {
    it(`signs in and keeps a score, where the proxy ${takesPathOff ? 'takes the path off' : 'passes the path on'}`, async (test) => {
      const ports = server.processes.map(({ port }) => port);
      const nginx = new Nginx({ ports, path: '/games/', takesPathOff });
      test.after(() => Promise.all([nginx.stop(), site.closePages()]));
      const address = (await nginx.start()).secureUrl;
      await server.halt();
      server.env.PARLOUR_PUBLIC_URL = address;
      await server.resume();
      const { api } = await adminOf(nginx.url);
      const scores = async () => (await api('GET /scores', {})).length;
      const earlier = await scores();

      const { page, errors } = await site.newPage();
      const missing = [];
      page.on('response', (answer) => answer.status() === 404 && missing.push(answer.url()));
      const session = await page.createCDPSession();
      await session.send('Security.setIgnoreCertificateErrors', { ignore: true });
      await page.evaluateOnNewDocument('delete Navigator.prototype.serviceWorker');
      await page.goto(address.slice(0, -1));
      assert.equal(page.url().split('#')[0], address);
      await find(page, 'main h1, main .heading');
      await signIn(page, 'admin', ADMIN_PASSWORD);
      const cookies = () => page.browserContext().cookies();
      const hasSession = async () => (await cookies()).some(({ httpOnly }) => httpOnly);
      assert.ok(await hasSession());
      for (const { path, secure } of await cookies())
        assert.deepEqual([path, secure], ['/games/', true]);

      await goTo(page, '#/play/memory?rows=2&cols=3&reveal-time=200');
      await find(page, '.cell');
      await playMemory(page, 'mouse');
      await eventually(async () => (await scores()) > earlier);
      await goTo(page, '#/');
      await signOut(page);
      await eventually(async () => !(await hasSession()));
      assert.deepEqual([errors, missing], [[], []]);
    });
  }
});
