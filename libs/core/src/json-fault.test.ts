import { expect } from '@open-wc/testing';
import { jsonFault } from './index.js';

describe('a fault in JSON', () => {
  for (const [text, fault] of [
    ['{\r\n  "a": 1,\r\n}', 'line 2, column 9, has a comma too many'],
    ['[[], {}, -1.5e3, "\\"é", null,]', 'line 1, column 29, has a comma too many'],
    ['{"a": 1\n "b": 2}', 'line 2, column 2, needs a comma'],
    ['{"a" 1}', 'line 1, column 6, needs a colon'],
    ['{“a”: 1}', 'line 1, column 2, needs a name in double quotes'],
    ['{"a": True}', 'line 1, column 7, needs a value'],
    ['{"a": }', 'line 1, column 7, needs a value'],
    ['{"a": "C:\\games"}', 'line 1, column 7, has a text that is not closed'],
    ['{"a": [1', 'line 1, column 9, ends too soon'],
    ['{} {}', 'line 1, column 4, goes on after the end'],
    ['', 'line 1, column 1, ends too soon'],
  ])
    it(`is placed in ${JSON.stringify(text)}`, () => expect(jsonFault(text)).to.include(fault));

  it('is placed in a text of many megabytes', () => {
    expect(jsonFault(`["${'a'.repeat(2e7)}`)).to.include('line 1, column 2,');
  });
});
