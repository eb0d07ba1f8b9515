import assert from 'node:assert/strict';
import { it } from 'node:test';
import { findTexts } from '../../vite/src/languages/find-texts.js';

const textsUnder = (folder: string) => findTexts('.', folder, 'frame');

it('has each refusal of an online move, and the computer’s name, among every game’s words', () => {
  const known = textsUnder('libs/sdk/src/frame').map(({ text }) => text);
  const said = [
    ...['libs/rooms/src/rounds', 'libs/host/src/online/match']
      .flatMap(textsUnder)
      // Only a table's entry has a note, which is its code.
      .filter(({ note }) => note),
    ...textsUnder('libs/host/src/online').filter(({ files }) => /computer-name/.test(files[0])),
  ].map(({ text }) => text);
  assert.ok(said.includes('You are watching this game.') && said.includes('Computer'));
  assert.deepEqual(
    said.filter((text) => !known.includes(text)),
    [],
  );
});
