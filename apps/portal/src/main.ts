import { loadSiteCatalogue } from '#host';
import { allowTranslation, controlStyles, tokens } from '#ui';
import { render } from 'lit';
import './styles/page.css';
import './styles/parts.css';
import { loading, notLoaded } from './parts/empty-state.js';
import { ParlourApp } from './shell/parlour-app.js';
import { CATALOGUE_URL } from './state/catalogue.js';
import { startLanguage } from './state/language-choice.js';
import { openStore } from './state/open-store.js';

// The portal draws in the light DOM, where password managers and page translators find it.
document.adoptedStyleSheets = [tokens.styleSheet!, controlStyles.styleSheet!];
allowTranslation();

async function start(): Promise<ParlourApp> {
  const [{ listings, api }] = await Promise.all([
    loadSiteCatalogue(CATALOGUE_URL),
    startLanguage(),
  ]);
  return new ParlourApp(await openStore(api), listings);
}

// It has no words, since their language is not there yet.
render(loading(''), document.body);
start().then(
  (app) => render(app, document.body),
  () => render(notLoaded(), document.body),
);
