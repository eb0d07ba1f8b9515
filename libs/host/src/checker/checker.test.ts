import { expect } from '@open-wc/testing';
import { failureOf, MANIFEST, roundOf, RULES_SCRIPT } from '../fixtures/game.js';
import { pluginOver } from '../plugins/plugin.js';
import { checkerFor } from './plugin-checker.js';

for (const trusted of [true, false]) {
  describe(`the checker of ${trusted ? 'a trusted' : 'a sandboxed'} plugin`, () => {
    const checkerOf = (script: () => string | undefined) =>
      checkerFor({
        ...pluginOver(MANIFEST, async () => {
          const text = script();
          return text && new TextEncoder().encode(text);
        }),
        trusted,
      });
    const { record, result } = roundOf('3', '4');

    it('replays a record, and goes on after an illegal one', async () => {
      const checker = checkerOf(() => RULES_SCRIPT);
      const error = await failureOf(checker.verify({ ...record, moves: [[0, 'x']] }));
      expect([error.code, error.message.includes('Only digits')]).to.deep.equal([
        'bad-record',
        true,
      ]);
      expect(await checker.verify(record)).to.deep.include({ result, over: true });
    });

    it('names an option that the rules refuse', async () => {
      const error = await failureOf(checkerOf(() => RULES_SCRIPT).checkOptions({ most: 10 }));
      expect([error.code, error.message.startsWith('most must be')]).to.deep.equal([
        'bad-option',
        true,
      ]);
    });

    it('does not blame the record for rules that do not run', async () => {
      for (const script of ['1', 'throw new Error("Oops")'])
        expect((await failureOf(checkerOf(() => script).verify(record))).code).to.equal('no-rules');
    });

    it('asks again for rules that did not load', async () => {
      const scripts = [undefined, RULES_SCRIPT];
      const checker = checkerOf(() => scripts.shift());
      expect((await failureOf(checker.verify(record))).code).to.equal('no-rules');
      expect((await checker.verify(record)).result.score).to.equal(7);
    });

    it('refuses a verdict of the wrong shape', async () => {
      const checker = checkerOf(
        () => `${RULES_SCRIPT} parlourGame.rules.result = () => ({ score: 'many' });`,
      );
      expect((await failureOf(checker.verify(record))).code).to.match(/^bad-/);
    });
  });
}
