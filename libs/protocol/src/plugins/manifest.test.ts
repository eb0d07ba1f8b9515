import { expect } from '@open-wc/testing';
import { filesOf, readManifest } from './manifest.js';

const MANIFEST = {
  api: 1,
  id: 'sum',
  version: '1.0.0',
  title: 'Sum',
  description: 'Add up.',
  tag: 'sum-game',
  script: 'game.js',
  rules: 'rules.js',
};
const HASH = `sha256-${'A'.repeat(43)}=`;

describe('a manifest', () => {
  it('is read from an object or its text, without the fields that are unknown', () => {
    for (const given of [
      { ...MANIFEST, extra: 1, online: 0 },
      `\uFEFF${JSON.stringify(MANIFEST)}\n`,
    ])
      expect(readManifest(given)).to.deep.equal(MANIFEST);
  });

  for (const [fields, cause] of [
    [{ api: 2 }, /for api 2/],
    [{ id: undefined }, /"id" is missing/],
    [{ id: 'Sum' }, /"id" must be lower-case/],
    [{ title: ' ' }, /"title" cannot be empty/],
    [{ tag: 'parlour-app' }, /"tag" must be a custom element/],
    [{ script: 'a/../../b.js' }, /"script" must be a path inside/],
    [{ rules: undefined }, /needs "ranking"/],
    [{ files: { 'a.svg': 'md5' } }, /"files.a.svg" must be "sha256-"/],
    [
      { options: { onclick: { kind: 'text', label: '', default: '' } } },
      /"options.onclick" must be a name/,
    ],
    [{ options: { size: { kind: 'float' } } }, /"options.size.kind" must be integer/],
    [{ wrapped: { contents: 'contents.json', size: '800x600' } }, /"wrapped.size"/],
  ]) {
    it(`is refused with ${cause}`, () => {
      expect(() => readManifest({ ...MANIFEST, ...fields })).to.throw(cause);
    });
  }

  it('drops a `when` that an earlier plugin used for something else', () => {
    const size = { kind: 'text', label: '', default: '', when: 'always' };
    const { options } = readManifest({ ...MANIFEST, options: { size } });
    expect(options.size).to.include({ kind: 'text' }).and.not.have.property('when');
  });

  it('must be a JSON object', () => {
    for (const given of ['[]', 'null', '{']) expect(() => readManifest(given)).to.throw(/JSON/);
  });

  it('lists each file once, with its hash where it has one', () => {
    const manifest = readManifest({
      ...MANIFEST,
      cover: 'a.svg',
      integrity: HASH,
      files: { 'a.svg': HASH },
    });
    expect([...filesOf(manifest)]).to.deep.equal([
      ['game.js', HASH],
      ['rules.js', undefined],
      ['a.svg', HASH],
    ]);
  });
});
