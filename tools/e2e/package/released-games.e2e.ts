import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { playsLastStick, playsTally, RELEASE, toursTally } from '../support/released-games.js';
import { Site } from '../support/site.js';

const PLUGINS = JSON.parse(readFileSync(`${RELEASE}/plugins.json`, 'utf8'));

describe('a plugin that the first release built', () => {
  const site = new Site({ shell: true });
  before(() => site.start());
  afterEach(() => site.closePages());
  after(() => site.stop());

  it('plays against its bot in the sandbox, for a checked score', () =>
    playsLastStick(site, PLUGINS['last-stick']));
  it('keeps its game, its best and its progress in the sandbox', () =>
    playsTally(site, PLUGINS.tally, false));
  it('keeps them in the page', () => playsTally(site, PLUGINS.tally, true));
  it('shows what the deeper members did', () => toursTally(site, PLUGINS.tally));
});
