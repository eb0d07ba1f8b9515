import type { PluginPackage } from '#host';
import type { Manifest } from '#protocol';
import type { Store } from '#store';
import { idFor, readSize, wrappedManifest, type PackedGame, type WrapChoices } from '#wrap';
import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ensure, ParlourError, phrase } from 'parlour/core';
import { ask } from '../../parts/dialog.js';
import { selectField, textField } from '../../parts/fields.js';
import type { Catalogue } from '../../state/catalogue.js';
import { t } from '../../state/language.js';
import { install } from './install-plugin.js';
import { explain } from '../../parts/wording.js';

/** Where a game is installed, besides in the place of one with an id. */
const [NEW, UNDECIDED] = ['', '?'];

const sizeOf = (files: PackedGame['files']): number =>
  [...files.values()].reduce((sum, { length }) => sum + length, 0);

function checkSelector(selector?: string): void {
  try {
    if (selector) document.querySelector(selector);
  } catch {
    throw new ParlourError(
      'bad-manifest',
      phrase('“{selector}” is not a CSS selector.', { selector: selector! }),
    );
  }
}

function outsideList({ outside }: PackedGame): TemplateResult | '' {
  if (!outside.length) return '';
  return html`<span>${t('It asks other sites for these, and will not get them:')}</span>
    <ul class="aside outside-list" tabindex="0" aria-label=${t('Addresses on other sites')}>
      ${outside.slice(0, 100).map((address) => html`<li><bdi dir="ltr">${address}</bdi></li>`)}
    </ul>`;
}

function scoreFields(
  { callsFinish }: PackedGame,
  { score, end, ranking }: WrapChoices,
): TemplateResult {
  const ways: [string, string][] = [
    ['high', t('A high score')],
    ['low', t('A low score')],
  ];
  return html`<details ?open=${!!(score || end)}>
    <summary>${t('Leaderboard')}</summary>
    <div class="stack">
      <span class="aside"
        >${callsFinish ? t('It reports its own scores, and needs no selectors.') : t('It has none, unless two CSS selectors say where to look, or its code calls {call}.', { call: 'parlour.finish(score)' })}</span
      >
      ${textField({ name: 'score', label: t('Where the score is shown'), hint: t('such as {example}', { example: '#score' }), value: score })}
      ${textField({ name: 'end', label: t('What appears at the end'), hint: t('such as {example}', { example: '.game-over' }), value: end })}
      ${selectField(t('Which is better'), ways, ranking, undefined, 'ranking')}
    </div>
  </details>`;
}

const sizeField = ({ size }: WrapChoices): TemplateResult =>
  html`<details ?open=${!!size}>
    <summary>${t('If it is cut off, or too small')}</summary>
    ${textField({ name: 'size', label: t('The window that it is made for'), hint: t('such as {example}', { example: '800x600' }), value: size && `${size.width}x${size.height}` })}
  </details>`;

const choicesOf = (game: PackedGame, old?: Manifest): WrapChoices => ({
  ...old?.wrapped,
  title: old?.title ?? game.title,
  ranking: old?.ranking,
});

/** Shows an admin an HTML5 game, takes what they know of it, and installs it or puts it in an earlier one's place. */
export async function offerToWrap(
  store: Store,
  game: PackedGame,
  catalogue: Catalogue,
): Promise<void> {
  const installed = catalogue.installed.map(({ manifest }) => manifest as Manifest);
  const taken = [...catalogue.plugins.map(({ manifest }) => manifest), ...installed].map(
    ({ id }) => id,
  );
  const replaceable = installed.filter(({ wrapped }) => wrapped);
  // Many games keep their engine's title, so one that is taken may or may not be an earlier version's.
  let place = replaceable.some(({ title }) => title === game.title) ? UNDECIDED : NEW;
  let old: Manifest | undefined;
  let choices = choicesOf(game);
  let found: PluginPackage | undefined;

  const form = document.createElement('form');
  form.className = 'stack wrap-form';
  const places: [string, string][] = [
    [NEW, t('A new game@@to install')],
    ...replaceable.map(({ id, title }): [string, string] => [
      id,
      t('An update of {title}, with its scores', { title }),
    ]),
  ];
  if (place === UNDECIDED) places.unshift([UNDECIDED, t('Choose: a game of this title is here')]);

  function draw(problem = ''): void {
    const replace = (id: string): void => {
      place = id;
      old = replaceable.find((other) => other.id === id);
      choices = choicesOf(game, old);
      draw();
    };
    const fields = html`${textField({ name: 'title', label: t('Title'), value: choices.title })}
    ${outsideList(game)} ${scoreFields(game, choices)} ${sizeField(choices)}`;
    render(
      html`${problem && html`<p class="problem" role="alert">${problem}</p>`}
        <span
          >${t('An HTML5 game of {size, number} kB. It runs in a sandbox, and what it saves is kept for each player.', { size: Math.ceil(sizeOf(game.files) / 1000) })}</span
        >
        ${replaceable.length ? selectField(t('Install it as'), places, place, replace, 'place') : ''}
        ${keyed(old, fields)}`,
      form,
    );
  }

  // A fault in a field asks again, with what was typed.
  for (draw(); !found;) {
    if (!(await ask(t('Install {title}?', { title: game.title }), html`${form}`, t('Install'))))
      return;
    const typed = (name: string): string | undefined =>
      String(new FormData(form).get(name)).trim() || undefined;
    const [title = game.title, score, end] = ['title', 'score', 'end'].map(typed);
    const ranking = typed('ranking') as Manifest['ranking'];
    try {
      ensure(place !== UNDECIDED, phrase('Choose whether it is a new game or an update.'));
      [score, end].forEach(checkSelector);
      const { manifest, files } = await wrappedManifest(game, {
        ...choices,
        id: old?.id ?? idFor(title, taken),
        title,
        score,
        end,
        size: readSize(typed('size')),
        ranking: score || game.callsFinish ? ranking : undefined,
      });
      found = { id: manifest.id, manifest, files, source: '', size: sizeOf(files) };
    } catch (error) {
      draw(explain(error));
    }
  }
  await install(store, found, !!old);
}
