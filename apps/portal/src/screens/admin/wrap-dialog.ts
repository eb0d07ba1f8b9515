import type { PluginPackage } from '#host';
import type { Manifest } from '#protocol';
import { explain, type Store } from '#store';
import { idFor, wrappedManifest, type PackedGame, type WrapChoices } from '#wrap';
import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { ask } from '../../parts/dialog.js';
import { selectField, textField } from '../../parts/fields.js';
import type { Catalogue } from '../../state/catalogue.js';
import { install } from './install-plugin.js';

const sizeOf = (files: PackedGame['files']): number =>
  [...files.values()].reduce((sum, { length }) => sum + length, 0);

function checkSelector(selector?: string): void {
  try {
    if (selector) document.querySelector(selector);
  } catch {
    throw new Error(`“${selector}” is not a CSS selector.`);
  }
}

function outsideList({ outside }: PackedGame): TemplateResult | '' {
  if (!outside.length) return '';
  return html`<span>It asks other sites for these, and will not get them:</span>
    <ul class="aside outside-list" tabindex="0" aria-label="Addresses on other sites">
      ${outside.slice(0, 100).map((address) => html`<li>${address}</li>`)}
    </ul>`;
}

function scoreFields(
  { callsFinish }: PackedGame,
  { score, end, ranking }: WrapChoices,
): TemplateResult {
  const ways: [string, string][] = [
    ['high', 'A high score'],
    ['low', 'A low score'],
  ];
  return html`<details ?open=${!!(score || end)}>
    <summary>Leaderboard</summary>
    <div class="stack">
      <span class="aside"
        >${callsFinish ? 'It reports its own scores, and needs no selectors.' : 'It has none, unless two CSS selectors say where to look.'}</span
      >
      ${textField({ name: 'score', label: 'Where the score is shown', hint: 'such as #score', value: score })}
      ${textField({ name: 'end', label: 'What appears at the end', hint: 'such as .game-over', value: end })}
      ${selectField('Which is better', ways, ranking, undefined, 'ranking')}
    </div>
  </details>`;
}

/** Shows an admin an HTML5 game, takes what they know of it, and installs it or updates its earlier version. */
export async function offerToWrap(
  store: Store,
  game: PackedGame,
  catalogue: Catalogue,
): Promise<void> {
  const installed = catalogue.installed.map(({ manifest }) => manifest as Manifest);
  const all = [...catalogue.plugins.map(({ manifest }) => manifest), ...installed];
  const updatable = installed.filter(({ wrapped }) => wrapped);
  const taken = all.map(({ id }) => id);
  const id = idFor(
    game.title,
    taken.filter((each) => !updatable.some((other) => other.id === each)),
  );
  const old = updatable.find((other) => other.id === id);
  const verb = old ? 'Update' : 'Install';
  let choices: WrapChoices = {
    ...old?.wrapped,
    title: old?.title ?? game.title,
    ranking: old?.ranking,
  };
  let found: PluginPackage | undefined;

  // A fault in a field asks again, with what was typed.
  for (let problem = ''; !found;) {
    const form = createRef<HTMLFormElement>();
    const hint = old && 'change it to install this as another game';
    const asked = ask(
      `${verb} ${old?.title ?? game.title}?`,
      html`<form class="stack wrap-form" ${ref(form)}>
        ${problem && html`<p class="problem" role="alert">${problem}</p>`}
        <span
          >An HTML5 game of ${Math.ceil(sizeOf(game.files) / 1000).toLocaleString()} kB. It runs in
          a sandbox, and what it saves is kept for each player.</span
        >
        ${textField({ name: 'title', label: 'Title', hint, value: choices.title })}
        ${outsideList(game)} ${scoreFields(game, choices)}
      </form>`,
      verb,
    );
    const fields = form.value!;
    if (!(await asked)) return;
    const typed = (name: string): string | undefined =>
      String(new FormData(fields).get(name)).trim() || undefined;
    const [title = game.title, score, end] = ['title', 'score', 'end'].map(typed);
    choices = { ...choices, title, score, end, ranking: typed('ranking') as Manifest['ranking'] };
    try {
      [score, end].forEach(checkSelector);
      const { manifest, files } = await wrappedManifest(game, {
        ...choices,
        id: old && title !== old.title ? idFor(title, taken) : id,
        ranking: score || game.callsFinish ? choices.ranking : undefined,
      });
      found = { id: manifest.id, manifest, files, source: '', size: sizeOf(files) };
    } catch (error) {
      problem = explain(error);
    }
  }
  await install(store, found, found.id === old?.id);
}
