import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';

it('every script of the embeds is plain ASCII, which a page in any encoding reads alike', () => {
  const scripts = readdirSync('dist/embed', { recursive: true }).filter((name) =>
    name.endsWith('.js'),
  );
  assert.ok(scripts.length > 5);
  assert.deepEqual(
    scripts.filter((name) => readFileSync(`dist/embed/${name}`).some((byte) => byte > 127)),
    [],
  );
});
