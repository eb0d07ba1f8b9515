import type { Plugin } from '#host';
import { displayName, hasScores } from '#protocol';
import type { ShelfFacts } from '#store';
import { formatScore, icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CalendarCheck, CalendarDays, Flame, PackageOpen, Play, Trophy } from 'lucide';
import { emptyState } from '../../parts/empty-state.js';
import { Screen } from '../../parts/screen.js';
import { count } from '../../parts/wording.js';
import { linkTo } from '../../shell/route.js';
import type { Problem } from '../../state/catalogue.js';
import { Live } from '../../state/live.js';
import '../../parts/cover.js';
import './shelf.css';

@customElement('parlour-shelf')
export class ShelfScreen extends Screen {
  readonly #facts = new Live(
    this,
    async () =>
      new Map(
        await Promise.all(
          this.#ids.map(async (id) => [id, await this.store.scores.shelf(id)] as const),
        ),
      ),
    () => this.#ids,
  );

  get #ids(): string[] {
    return this.portal.catalogue.plugins.map(({ manifest }) => manifest.id);
  }

  get #mayHaveAssignments(): boolean {
    return this.portal.user?.role === 'user' && !!this.store.assignments;
  }

  protected override firstUpdated(): void {
    // The shelf is whole without them, should this not arrive.
    if (this.#mayHaveAssignments) import('./to-do.js').catch(() => {});
  }

  override render(): TemplateResult {
    const { user, catalogue } = this.portal;
    const { plugins, problems } = catalogue;
    return html`<div class="welcome">
        <h1>${user ? html`Welcome, <bdi>${displayName(user)}</bdi>` : 'Welcome to the Parlour'}</h1>
        <p>Pull up a chair. What shall we play?</p>
      </div>
      ${this.#mayHaveAssignments ? html`<parlour-to-do .portal=${this.portal}></parlour-to-do>` : ''}
      ${
        plugins.length + problems.length
          ? html`<ul class="shelf">
              ${plugins.map((plugin) => box(plugin, this.#facts.value?.get(plugin.manifest.id)))}
              ${problems.map((problem) => brokenBox(problem, () => catalogue.reload()))}
            </ul>`
          : emptyState(
              PackageOpen,
              'The shelf is empty',
              'The site’s owner lists games in games.json, and an admin can install more.',
            )
      }`;
  }
}

function box(plugin: Plugin, facts?: ShelfFacts): TemplateResult {
  const { id, title, description, rules } = plugin.manifest;
  const { best, continueSlot, usualBegun, dailyDone, streak } = facts ?? {};
  const play = (query = ''): string => linkTo(`play/${id}`, query);
  const unfinished = new URLSearchParams(continueSlot);
  const verb =
    continueSlot === undefined
      ? 'Play'
      : `Continue${unfinished.has('daily') ? ' today’s' : unfinished.has('seed') ? ' challenge' : ''}`;
  const usualVerb = usualBegun ? 'Continue usual' : 'Play';
  return html`<li class="card box">
    <a class="lid" href=${play()}
      ><parlour-cover .plugin=${plugin}></parlour-cover>
      <h2>${title}</h2></a
    >
    <p class="blurb">${description}</p>
    <p class="facts">
      ${
        best
          ? html`<a href=${linkTo('scores', { game: id, board: best.board })} title=${best.label}
              >${icon(Trophy)}Best: ${formatScore(best)}</a
            >`
          : hasScores(plugin.manifest)
            ? html`<span>${icon(Trophy)}No score yet</span>`
            : ''
      }
      ${streak ? html`<span class="streak">${icon(Flame)}${count(streak, 'day')} in a row</span>` : ''}
    </p>
    <div class="actions">
      <a class="button primary" href=${play(continueSlot)} aria-label="${verb} ${title}"
        >${icon(Play)}${verb}</a
      >
      ${continueSlot ? html`<a class="button" href=${play()} aria-label="${usualVerb} ${title}">${usualVerb}</a>` : ''}
      ${
        rules && continueSlot !== 'daily='
          ? html`<a
              class="button"
              href=${play('daily')}
              aria-label="Today’s ${title}${dailyDone ? ', done' : ''}"
              >${icon(dailyDone ? CalendarCheck : CalendarDays)}Today’s</a
            >`
          : ''
      }
    </div>
  </li>`;
}

function brokenBox({ source, problem }: Problem, retry: () => unknown): TemplateResult {
  const again = html`<button class="button" @click=${retry}>Retry</button>`;
  return html`<li class="card box broken">${emptyState(PackageOpen, source, problem, again)}</li>`;
}
