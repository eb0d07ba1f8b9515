import type { Plugin } from '#host';
import { displayName, hasScores } from '#protocol';
import type { ShelfFacts } from '#store';
import { fillParts, formatScore, icon, type IconNode } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CalendarCheck, CalendarDays, Flame, PackageOpen, Play, Trophy } from 'lucide';
import { phrase, type Phrase } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import { Screen } from '../../parts/screen.js';
import { boardName } from '../../parts/wording.js';
import { linkTo } from '../../shell/route.js';
import type { Problem } from '../../state/catalogue.js';
import { languageOf, t } from '../../state/language.js';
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
        <h1>
          ${user ? fillParts(t('Welcome, {name}'), { name: html`<bdi>${displayName(user)}</bdi>` }) : t('Welcome to the Parlour')}
        </h1>
        <p>${t('Pull up a chair. What shall we play?')}</p>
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
              t('The shelf is empty'),
              t('The site’s owner lists games in games.json, and an admin can install more.'),
            )
      }`;
  }
}

/** What a button shows, and what it is called among those of other games. */
type Wording = [label: Phrase, name: Phrase];

const PLAY: Wording = [phrase('Play'), phrase('Play {title}')];
const CONTINUE = {
  usual: [phrase('Continue'), phrase('Continue {title}')],
  daily: [phrase('Continue today’s'), phrase('Continue today’s {title}')],
  challenge: [phrase('Continue challenge'), phrase('Continue challenge {title}')],
  besideOther: [phrase('Continue usual'), phrase('Continue usual {title}')],
} satisfies Record<string, Wording>;
const TODAY: Wording = [phrase('Today’s@@game'), phrase('Today’s {title}')];
const TODAY_DONE: Wording = [TODAY[0], phrase('Today’s {title}, done')];

function box(plugin: Plugin, facts?: ShelfFacts): TemplateResult {
  const { id, title, description, rules } = plugin.manifest;
  const { best, continueSlot, usualBegun, dailyDone, streak } = facts ?? {};
  const play = (query = ''): string => linkTo(`play/${id}`, query);
  const unfinished = new URLSearchParams(continueSlot);
  const resume = unfinished.has('daily') ? 'daily' : unfinished.has('seed') ? 'challenge' : 'usual';
  const button = (href: string, [label, name]: Wording, picture?: IconNode, kind = ''): unknown =>
    html`<a class="button ${kind}" href=${href} aria-label=${t(name.text, { title })}
      >${picture && icon(picture)}${t(label)}</a
    >`;
  return html`<li class="card box">
    <a class="lid" href=${play()}
      ><parlour-cover .plugin=${plugin}></parlour-cover>
      <h2>${title}</h2></a
    >
    <p class="blurb">${description}</p>
    <p class="facts">
      ${
        best
          ? html`<a
              href=${linkTo('scores', { game: id, board: best.board })}
              title=${boardName({ ...best, game: id })}
              >${icon(Trophy)}${t('Best: {score}', { score: formatScore(best, languageOf(id)) })}</a
            >`
          : hasScores(plugin.manifest)
            ? html`<span>${icon(Trophy)}${t('No score yet')}</span>`
            : ''
      }
      ${streak ? html`<span class="streak">${icon(Flame)}${t('{days, plural, one {# day in a row} other {# days in a row}}', { days: streak })}</span>` : ''}
    </p>
    <div class="actions">
      ${button(play(continueSlot), continueSlot === undefined ? PLAY : CONTINUE[resume], Play, 'primary')}
      ${continueSlot ? button(play(), usualBegun ? CONTINUE.besideOther : PLAY) : ''}
      ${rules && continueSlot !== 'daily=' ? button(play('daily'), dailyDone ? TODAY_DONE : TODAY, dailyDone ? CalendarCheck : CalendarDays) : ''}
    </div>
  </li>`;
}

function brokenBox({ source, problem }: Problem, retry: () => unknown): TemplateResult {
  const again = html`<button class="button" @click=${retry}>${t('Retry')}</button>`;
  return html`<li class="card box broken">
    ${emptyState(PackageOpen, source, t(problem), again)}
  </li>`;
}
