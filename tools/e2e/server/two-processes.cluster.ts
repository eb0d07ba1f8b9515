import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { adminOf, newUser, postScore, signInTo } from '../support/api.js';
import { TestServer } from '../support/test-server.js';

describe('two processes', () => {
  const server = new TestServer();
  let admin;
  before(async () => (admin = await adminOf((await server.start()).url)));
  after(() => server.stop());

  it('count wrong passwords together, and one holds the wait that the other began', async () => {
    await newUser(server.url, admin, 'ada');
    let turn = 0;
    const guess = () =>
      signInTo(server.processes[turn++ % 2].url, 'ada', 'a guess').catch((error) => error);
    for (let count = 0; count < 2; count++) assert.doesNotMatch((await guess()).message, /Wait/);
    assert.match((await guess()).message, /is wrong\. Wait 5 seconds/);
    // On a slow computer a wait can pass before the next try, which then doubles it.
    for (let seconds = 10; ; seconds *= 2) {
      const { code, message } = await guess();
      if (code === 'wait') break;
      assert.ok(seconds < 80 && message.includes(`Wait ${seconds} seconds`), message);
    }
  });

  it('answer every request while either is stopped', async () => {
    for (const process of server.processes) {
      await process.stop();
      for (let count = 0; count < 4; count++) await postScore(admin);
      await process.start();
    }
    assert.equal((await admin.api('GET /scores', {})).length, 8);
  });
});
