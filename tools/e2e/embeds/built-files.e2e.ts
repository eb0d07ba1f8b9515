import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';

it('every script of the embeds is plain ASCII or has a byte order mark, so that a page in any encoding reads it alike', () => {
  const scripts = readdirSync('dist/embed', { recursive: true }).filter((name) =>
    name.endsWith('.js'),
  );
  assert.ok(scripts.length > 5);
  assert.deepEqual(
    scripts.filter((name) =>
      /^(?!\uFEFF).*[\x80-\uffff]/s.test(readFileSync(`dist/embed/${name}`, 'utf8')),
    ),
    [],
  );
});
