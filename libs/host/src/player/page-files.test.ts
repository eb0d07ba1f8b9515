import { expect } from '@open-wc/testing';
import { textId } from 'parlour/core';
import { readLanguage } from './page-files.js';

describe('an exported page’s language', () => {
  const { lang } = document.documentElement;
  const { warn } = console;
  const holder = Object.assign(document.createElement('script'), { type: 'text/plain' });
  holder.dataset.file = 'parlour/languages/es.js';
  afterEach(() => {
    holder.remove();
    document.documentElement.lang = lang;
    console.warn = warn;
  });

  async function read(asked: string, script?: string) {
    let warnings = 0;
    console.warn = () => warnings++;
    document.documentElement.lang = asked;
    if (script) document.body.append(Object.assign(holder, { textContent: btoa(script) }));
    const { tag, t } = await readLanguage();
    return [tag, t('Retry'), warnings];
  }

  it('is the nearest that the page holds', async () => {
    const script = `\n${JSON.stringify({ [textId('Retry')]: 'Reintentar' })}\n`;
    expect(await read('es-MX', script)).to.deep.equal(['es', 'Reintentar', 0]);
  });

  it('is English without a sound file, with a warning only if another was asked for', async () => {
    expect(await read('en-GB')).to.deep.equal(['en', 'Retry', 0]);
    expect(await read('es')).to.deep.equal(['en', 'Retry', 1]);
    expect(await read('es', 'broken')).to.deep.equal(['en', 'Retry', 1]);
  });
});
