import type { GameHost, Plugin } from '#host';
import { GUEST, hasScores, type Score } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CalendarDays, Dices, Globe, Swords, Trophy } from 'lucide';
import { calendarDate, phrase, type GameRecord, type Phrase } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import type { GameStage, Staging } from '../../parts/game-stage.js';
import { Screen } from '../../parts/screen.js';
import { copyText } from '../../parts/share.js';
import { scoreText } from '../../parts/wording.js';
import { linkTo } from '../../shell/route.js';
import { t } from '../../state/language.js';
import { report, toast } from '../../state/notices.js';
import { changeVisit } from '../../state/visit.js';
import { optionsInForce } from '../online/options-in-force.js';
import { challengeLink, roundOfDeal } from './challenge.js';
import { notOnShelf } from './not-on-shelf.js';
import { ownActions, playBar } from './play-bar.js';
import { readPlayLink, type PlayLink } from './play-link.js';
import { ScreenHosts } from './screen-hosts.js';
import '../../parts/game-stage.js';

const SUBTITLES: Partial<Record<PlayLink['kind'], Phrase>> = {
  daily: phrase('today’s game'),
  'daily-challenge': phrase('today’s game: this challenge is your one try'),
  challenge: phrase('challenge, not ranked'),
};

function keptAs({ ranked, daily, marks, checked }: Score): Phrase {
  if (ranked) return phrase(checked ? '{score}: kept, checked by replay.' : '{score}: kept.');
  if (daily && !marks.length)
    return phrase(
      checked ? '{score}: kept as practice, checked by replay.' : '{score}: kept as practice.',
    );
  return phrase(
    checked ? '{score}: kept, not ranked, checked by replay.' : '{score}: kept, not ranked.',
  );
}

function keptText(score: Score): string {
  const kept = t(keptAs(score), { score: scoreText(score) });
  return score.ranked && score.userId === GUEST ? `${kept} ${t('Sign in to rank it.')}` : kept;
}

/** `#/play/<id>`, with the game's options, `seed` or `daily` as a query. */
@customElement('parlour-play')
export class PlayScreen extends Screen {
  /** The leaderboard of the game on show. */
  @state() private board?: string;
  /** The game last seen, in play or ended. */
  @state() private record?: GameRecord;
  #link?: PlayLink;
  #staging?: Staging;
  #wasGuest = false;
  readonly #hosts = new ScreenHosts(this);

  override render(): TemplateResult {
    const { catalogue } = this.portal;
    const plugin = catalogue.find(this.route.path[1]);
    if (!plugin) return notOnShelf(catalogue);
    const { manifest } = plugin;
    const { record, board } = this;
    const { query } = this.route;
    const link = (this.#link ??= readPlayLink(manifest, query, calendarDate()));
    if (link.kind === 'too-early') {
      const today = html`<a class="button primary" href=${linkTo(`play/${manifest.id}`, 'daily')}
        >${t('Play today’s@@game')}</a
      >`;
      return emptyState(
        CalendarDays,
        t('This challenge is not open yet'),
        t('It is the daily game of a day that has not begun here. Open the link again then.'),
        today,
        1,
      );
    }
    const challenge = async (): Promise<void> =>
      copyText(
        'Challenge link',
        await challengeLink(plugin, record!),
        record!.daily === calendarDate()
          ? t('It is today’s game, so it is your friend’s one ranked try.')
          : '',
      );
    document.title = `${manifest.title} · Parlour`;
    const scores = linkTo('scores', { game: manifest.id, ...(board && { board }) });
    const subtitle = SUBTITLES[link.kind];
    const bar = playBar(
      this.portal,
      manifest.title,
      subtitle && t(subtitle),
      [
        !!this.store.online &&
          !!manifest.online && {
            label: t('Play online'),
            picture: Globe,
            run: () => this.#playOnline(manifest.id),
            onPhone: true,
          },
        !!query.size && { label: t('Usual game'), picture: Dices, href: `#/play/${manifest.id}` },
        record && { label: t('Challenge a friend'), picture: Swords, run: challenge },
        hasScores(manifest) && { label: t('Leaderboard'), picture: Trophy, href: scores },
      ],
      ownActions(this.portal),
    );
    return html`${bar}
      <parlour-stage
        .portal=${this.portal}
        .staging=${(this.#staging ??= this.#stage(manifest.id, link))}
      ></parlour-stage>`;
  }

  protected override updated(): void {
    // The button that had the focus has gone, and the keys are the game's again.
    if (this.#wasGuest && this.portal.user)
      requestAnimationFrame(() => this.#gameStage?.focusGame());
    this.#wasGuest = !this.portal.user;
  }

  get #gameStage(): GameStage | null {
    return this.querySelector('parlour-stage');
  }

  async #playOnline(game: string): Promise<void> {
    optionsInForce.set(game, (await this.#gameStage!.gameOptions()) ?? {});
    location.hash = linkTo('join', { game });
  }

  #stage(game: string, link: PlayLink): Staging {
    changeVisit({ playing: { game, slot: link.slot, link: linkTo(`play/${game}`, link.slot) } });
    return {
      game,
      attributes: link.attributes,
      host: (plugin) => this.#hostFor(plugin, link),
      dealt: (board) => (this.board = board),
      focus: true,
      fill: true,
    };
  }

  #hostFor(plugin: Plugin, { slot, deal }: PlayLink): GameHost {
    const host = this.#hosts.create(this.store, plugin, slot, {
      offerOptions: !slot,
      kept: (score, record) => {
        Object.assign(this, { board: score.board, record });
        toast(keptText(score));
      },
    });
    let opened = false;
    return {
      ...host,
      open: async (...asked) => {
        const player = await host.open(...asked);
        if (deal && !opened)
          player.saved ??= await roundOfDeal(deal).catch((error) => void report(error));
        if (!opened) this.record = player.saved?.record;
        opened = true;
        return player;
      },
      save: async (game, named, round) => {
        await host.save(game, named, round);
        if (round?.record.seed !== this.record?.seed) this.record = round?.record;
      },
      // The game's rules come from its manifest, whatever address it gives.
      finish: (game, named, round) => host.finish(game, named, round),
    };
  }
}
