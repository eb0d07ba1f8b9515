import { expect, waitUntil } from '@open-wc/testing';
import { Language } from 'parlour/core';
import { language, setLanguage } from '../../state/language.js';
import { embedPage, snippet } from './embed-files.js';
import { faultOfOptions, OptionCheck } from './option-check.js';

const size = { kind: 'integer', label: 'Size', default: 2, min: 1, max: 9 };
const RULES = `var parlourGame = { rules: { id: 'even', version: 1, options: ${JSON.stringify({ size })},
  conflict: ({ size }) => size % 2 ? 'size must be even.' : undefined, setup: () => ({}), status: () => ({ turn: 0, scores: [0], over: false }) } };`;
const pluginWith = (rules?) => ({
  manifest: { options: { size }, rules: rules && 'rules.js' },
  trusted: true,
  read: async () => new Blob([rules]),
});

describe('the embed builder', () => {
  it('writes a lazy tag with its attributes escaped', () => {
    expect(snippet('a-b', 'a.js', { name: '"<', flag: '' })).to.equal(
      '<script src="a.js"></script>\n<a-b name="&#34;&#60;" flag loading="lazy"></a-b>',
    );
  });

  it('names the portal’s language in the tag and in the zip’s page', () => {
    const before = language;
    setLanguage(new Language('ar'));
    const page = embedPage('A', snippet('a-b', 'a.js', {}));
    setLanguage(before);
    expect(page).to.include('<html lang="ar" dir="rtl">').and.include('<a-b lang="ar" loading');
  });

  it('names a bad value without rules, and a clash with them', async () => {
    expect(await faultOfOptions(pluginWith(), { size: 'x' })).to.match(
      /Size must be a whole number/,
    );
    expect(await faultOfOptions(pluginWith(RULES), { size: 3 })).to.equal('size must be even.');
    expect(await faultOfOptions(pluginWith(RULES), { size: 4 })).to.equal('');
  });

  it('passes only the defaults while the rules do not run', async () => {
    expect(await faultOfOptions(pluginWith('1'), {})).to.equal('');
    expect(await faultOfOptions(pluginWith('1'), { size: 4 })).to.match(/rules did not run/);
  });

  it('takes no late verdict on earlier options', async () => {
    const plugin = pluginWith(RULES);
    const check = new OptionCheck({ requestUpdate() {} });
    check.follow(plugin, { size: 4 });
    check.follow(plugin, { size: 'x' });
    await waitUntil(() => check.settled);
    // The rules answer in turn, so the first verdict is in by now.
    await faultOfOptions(plugin, { size: 6 });
    expect(check.fault).to.match(/whole number/);
  });
});
