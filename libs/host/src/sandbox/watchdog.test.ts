import { expect } from '@open-wc/testing';
import { hungLastTime, watchFrame } from './watchdog.js';

describe('the watchdog', () => {
  const realSetInterval = setInterval;
  let watched, hung, beat;
  beforeEach(() => {
    hung = false;
    // The test gives the beats.
    window.setInterval = (run) => void (beat = run);
    watched = watchFrame(
      'game',
      () => {},
      () => (hung = true),
    );
    window.setInterval = realSetInterval;
  });
  afterEach(() => {
    watched.stop();
    sessionStorage.clear();
    for (const name of ['timeOrigin', 'getEntriesByType']) delete performance[name];
    delete document.hidden;
  });

  const miss = (beats) => Array.from({ length: beats }, () => beat());
  const pretend = (object, name, value) =>
    Object.defineProperty(object, name, { value, configurable: true });

  /** What a page says that begins with this tab's marks. */
  function hungFor(type, msLater) {
    pretend(performance, 'timeOrigin', Date.now() + msLater);
    pretend(performance, 'getEntriesByType', () => [{ type }]);
    return hungLastTime('game');
  }

  it('gives up after ten missed beats in a row, and remembers that', () => {
    miss(10);
    watched.answered();
    miss(10);
    expect(hung).to.equal(false);
    miss(1);
    watched.stop();
    expect([hung, hungLastTime('game'), hungLastTime('other')]).to.deep.equal([true, true, false]);
  });

  it('forgets a game that closes, or whose page does, in good health', () => {
    dispatchEvent(new Event('pagehide'));
    expect(hungFor('reload', 0)).to.equal(false);
    miss(1);
    watched.stop();
    expect(hungFor('reload', 0)).to.equal(false);
  });

  it('knows a page that froze from a tab that was duplicated', () => {
    expect([
      hungFor('reload', 0),
      hungFor('back_forward', 60_000),
      hungFor('back_forward', 0),
    ]).to.deep.equal([true, true, false]);
    miss(2);
    expect(hungFor('back_forward', 0)).to.equal(true);
  });

  it('blames no game for a hidden tab that the browser has ended', () => {
    watched.answered();
    pretend(document, 'hidden', true);
    document.dispatchEvent(new Event('visibilitychange'));
    expect(hungFor('reload', 60_000)).to.equal(false);
  });
});
