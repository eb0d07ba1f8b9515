import { expect } from '@open-wc/testing';
import { render } from 'lit';
import { optionFields } from './option-fields.js';

const specs = {
  size: { kind: 'choice', label: 'Size', default: 'usual', values: { usual: 'Usual', own: 'Own' } },
  rows: { kind: 'integer', label: 'Rows', default: 9, min: 5, max: 20, when: { size: ['own'] } },
};

function formOf(values, change = () => {}) {
  const form = document.body.appendChild(document.createElement('form'));
  render(optionFields('game', specs, values, change), form);
  return form;
}

describe('a form of options', () => {
  afterEach(() => document.querySelectorAll('form').forEach((form) => form.remove()));

  it('has a field only while its option applies', () => {
    expect(formOf({}).textContent).not.to.include('Rows');
    expect(formOf({ size: 'own' }).textContent).to.include('Rows');
  });

  it('keeps a hidden field’s value only if it is allowed', () => {
    const changes = [];
    for (const rows of [12, 30])
      formOf({ size: 'own', rows }, (values) => changes.push(values))
        .querySelector('input')
        .click();
    expect(changes).to.deep.equal([{ size: 'usual', rows: 12 }, { size: 'usual' }]);
  });
});
