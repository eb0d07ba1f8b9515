import { createDeskHost, refereeFor, type DeskHost, type Plugin } from '#host';
import { openDesk, type Score } from '#store';
import { formatScore, icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Dices, PackageOpen, Swords, Trophy } from 'lucide';
import { attributeName, randomSeed, type GameRecord } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import '../../parts/game-stage.js';
import type { Staging } from '../../parts/game-stage.js';
import { Screen } from '../../parts/screen.js';
import { copyText } from '../../parts/share.js';
import { askToPersist } from '../../shell/keep-storage.js';
import { linkTo } from '../../shell/route.js';
import { report, toast } from '../../state/notices.js';
import { store } from '../../state/store.js';
import { unpackRecord } from '../replay/packed-record.js';
import { challengeLink } from './challenge.js';
import './play.css';

const LONGEST_SLOT = 2000;

/** `#/play/<id>`, with the game's options, `seed` or `daily` as a query. */
@customElement('parlour-play')
export class PlayScreen extends Screen {
  @state() private score?: Score;
  /** The game last seen, in play or ended. */
  @state() private record?: GameRecord;
  #staging?: Staging;

  override render(): TemplateResult {
    const { catalogue } = this.portal;
    const plugin = catalogue.find(this.route.path[1]);
    if (!plugin) {
      const causes = catalogue.problems.map(({ problem }) => problem).join(' ');
      const actions = html`${causes && html`<button class="button primary" @click=${() => catalogue.reload()}>Retry</button>`}
        <a class="button" href="#/">To the games</a>`;
      return emptyState(
        PackageOpen,
        'That game is not on the shelf',
        causes || 'It may have been removed.',
        actions,
        1,
      );
    }
    const { manifest } = plugin;
    const { record, score } = this;
    const { query } = this.route;
    const challenge = async (): Promise<void> =>
      copyText('Challenge link', await challengeLink(manifest, record!));
    document.title = `${manifest.title} · Parlour`;
    return html`<div class="play-bar">
        <h1>
          ${manifest.title}
          <small
            >${query.has('daily') ? 'today’s game' : query.has('seed') ? 'challenge, not ranked' : ''}</small
          >
        </h1>
        ${query.size ? html`<a class="quiet" href="#/play/${manifest.id}">${icon(Dices)}<span>Usual game</span></a>` : ''}
        ${record ? html`<button class="quiet" @click=${challenge}>${icon(Swords)}<span>Challenge a friend</span></button>` : ''}
        <a
          class="quiet"
          href=${linkTo('scores', { game: manifest.id, ...(score && { board: score.board }) })}
          >${icon(Trophy)}<span>Leaderboard</span></a
        >
      </div>
      <parlour-stage
        .portal=${this.portal}
        .staging=${(this.#staging ??= this.#stage(plugin))}
      ></parlour-stage>`;
  }

  #stage({ manifest: { id, options = {} } }: Plugin): Staging {
    // A link sets the game's own options, and no other attribute.
    const allowed = ['seed', 'daily', ...Object.keys(options).map(attributeName)];
    const asked = [...this.route.query].filter(([name]) => allowed.includes(name)).sort();
    const slot = String(new URLSearchParams(asked)).slice(0, LONGEST_SLOT);
    return {
      game: id,
      attributes: Object.fromEntries(asked),
      host: (plugin) => this.#hostFor(plugin, slot),
      focus: true,
    };
  }

  /** The link's query is the slot, so that Continue on the shelf is that link again. */
  #hostFor(plugin: Plugin, slot: string): DeskHost {
    const { id, rules, ranking } = plugin.manifest;
    const deal = this.route.query.get('deal');
    const host = createDeskHost({
      game: id,
      desk: () => openDesk(store),
      verifier: () => refereeFor(plugin)?.verify ?? (async () => undefined),
      ranking: rules ? undefined : ranking,
      offerOptions: !slot,
      kept: (score, record) => {
        Object.assign(this, { score, record });
        void askToPersist();
        toast(
          `${formatScore(score)}: ${score.ranked ? 'kept' : 'kept, not ranked'}${score.checked ? ', checked by replay' : ''}.`,
        );
      },
      failed: report,
    });
    return {
      ...host,
      open: async (game) => {
        const welcome = await host.open(game, slot);
        if (deal)
          welcome.saved ??= await unpackRecord(deal).then(
            (record) => ({ id: randomSeed(), record: { ...record, marks: ['seed' as const] } }),
            (error) => void report(error),
          );
        this.record = welcome.saved?.record;
        return welcome;
      },
      save: async (game, _, round) => {
        await host.save(game, slot, round);
        if (round?.record.seed !== this.record?.seed) this.record = round?.record;
      },
      finish: (game, _, round) => host.finish(game, slot, round),
    };
  }
}
