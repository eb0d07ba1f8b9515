import { expect } from '@open-wc/testing';
import { inEnglish } from 'parlour/core';
import { loadSiteCatalogue } from './catalogue.js';

const MANIFEST = JSON.stringify(
  {
    api: 1,
    id: 'cafe',
    version: '1',
    title: 'Café',
    description: '',
    tag: 'cafe-game',
    script: 'a.js',
    ranking: 'high',
  },
  null,
  2,
);

const addressOf = (content) => URL.createObjectURL(new Blob([content]));
const listOf = (...manifests) =>
  JSON.stringify({ games: manifests.map((manifest) => ({ manifest })) });
const load = async (content) =>
  (await loadSiteCatalogue(addressOf(content))).listings.map(({ plugin, problem }) =>
    problem ? inEnglish(problem) : plugin.manifest.title,
  );

describe('a site’s list of games', () => {
  it('names the place where it is wrong', async () => {
    expect(await load('{ "games": [\n{ "manifest": "a" },\n] }')).to.deep.equal([
      'The list of games cannot be read. It is not JSON, since line 2, column 20, has a comma too many.',
    ]);
    expect((await load('{ "games": [{ "manifest": 1 }] }'))[0]).to.include('"games.0.manifest"');
  });

  it('is read, with its manifests, in Windows-1252 and UTF-16', async () => {
    const codesOf = (text) => [...text].map((letter) => letter.charCodeAt(0));
    for (const save of [
      (text) => new Uint8Array(codesOf(text)),
      (text) => new Uint16Array(codesOf(`\uFEFF${text}`)),
    ])
      expect(await load(save(listOf(addressOf(save(MANIFEST)))))).to.deep.equal(['Café']);
  });

  it('names what is wrong with one game, and lists the others', async () => {
    const broken = addressOf(MANIFEST.replace('"high"', '"high",'));
    expect(await load(listOf(broken, 'http://', addressOf(MANIFEST)))).to.deep.equal([
      'The manifest is broken: it is not JSON, since line 9, column 20, has a comma too many.',
      'That is no address.',
      'Café',
    ]);
  });
});
