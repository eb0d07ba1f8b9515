import { hostForSet, practiceOf, ReviewDialog, type Plugin, type Review } from '#host';
import { attributesOf, displayName, titleOf, type Score, type SetGame } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ClipboardCheck, LayoutGrid, Trophy } from 'lucide';
import { phrase } from 'parlour/core';
import { loading } from '../../parts/empty-state.js';
import type { Staging } from '../../parts/game-stage.js';
import { Screen } from '../../parts/screen.js';
import { linkTo } from '../../shell/route.js';
import { language, t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { changeVisit } from '../../state/visit.js';
import { ownActions, playBar } from '../play/play-bar.js';
import { ScreenHosts } from '../play/screen-hosts.js';
import { openSet, type OpenedSet } from './open-set.js';
import { readSetMedia } from './set-media.js';
import { triesToHandIn, resultsFileOf } from './set-results.js';
import '../../parts/game-stage.js';
import './set-screen.styles.js';

const SIGN_IN_FIRST = phrase('Your teacher sees your result only if you sign in.');

/** A pupil's game of a set: `#/set/<id>/<game>`, or `#/set/link/<packed>`. */
@customElement('parlour-set')
export class SetScreen extends Screen {
  @state() private opened?: OpenedSet;
  @state() private staging?: Staging;
  @state() private practising = false;
  /** The leaderboard of the game on show. */
  @state() private board?: string;
  readonly #hosts = new ScreenHosts(this);
  readonly #review = new ReviewDialog();
  readonly #tries = new Live(
    this,
    async () => (this.#setId && (await this.store.sets?.ownTries(this.#setId))) || [],
    () => [this.#setId, this.portal.user?.id],
  );
  /** The games that were on the shelf when the set was last opened. */
  #shelf?: string;

  override render(): TemplateResult {
    const { opened, practising, board, portal } = this;
    if (!opened) return loading();
    if ('refusal' in opened) return opened.refusal();
    const { played, plugin } = opened;
    const last = this.#counted.findLast(({ game }) => game === played.game);
    const title = titleOf(played.set, t);
    document.title = `${title} · Parlour`;
    const bar = playBar(
      portal,
      html`<bdi translate="no">${title}</bdi>`,
      practising ? t('practice@@of missed items') : plugin.manifest.title,
      [
        practising && {
          label: t('Whole set'),
          picture: LayoutGrid,
          run: () => this.#play(played, plugin),
        },
        last && {
          label: t('Your result'),
          picture: ClipboardCheck,
          run: () => this.#review.show(this.#reviewOf(last, played, plugin)),
          onPhone: true,
        },
        !practising &&
          !!board && {
            label: t('Leaderboard'),
            picture: Trophy,
            href: linkTo('scores', { game: played.game, board }),
          },
      ],
      ownActions(portal),
    );
    const guestLine = html`<p class="guest-line">
      ${t(SIGN_IN_FIRST)}<button class="quiet" @click=${portal.signIn}>${t('Sign in')}</button>
    </p>`;
    return html`${bar}${this.#reachesTeacher && !portal.user ? guestLine : ''}
      <parlour-stage .portal=${portal} .staging=${this.staging}></parlour-stage
      >${Object.assign(this.#review, { language })}`;
  }

  protected override willUpdate(): void {
    // A game may reach the shelf late: by Retry, or from a server.
    const shelf = this.portal.catalogue.plugins.map(({ manifest }) => manifest.id).join();
    if (shelf !== this.#shelf && !this.staging) void this.#open();
    this.#shelf = shelf;
  }

  get #setId(): string | undefined {
    return this.opened && 'played' in this.opened ? this.opened.played.set.id : undefined;
  }

  get #counted(): ReturnType<typeof triesToHandIn> {
    return triesToHandIn(this.#tries.value ?? [], !this.portal.user);
  }

  /** Whether a result goes to the set's maker by itself. */
  get #reachesTeacher(): boolean {
    return !!this.store.sets?.linksById && this.route.path[1] !== 'link';
  }

  /** The set is read once, so that its teacher's typing does not deal the game again. */
  readonly #open = async (): Promise<void> => {
    this.opened = undefined;
    const opened = await openSet(this.route.path, this.store, this.portal.catalogue, this.#open);
    if (this.staging || !this.isConnected) return;
    this.opened = opened;
    if ('played' in opened) this.#play(opened.played, opened.plugin);
  };

  readonly #readMedia = (name: string): Promise<Blob> => readSetMedia(this.store, name);

  #play(played: SetGame, plugin: Plugin, practice?: SetGame): void {
    const { game, set } = practice ?? played;
    // By the set's id and not by its items, so that an edit loses no game under way.
    const slot = `set=${set.id}${practice ? '&practice=' : ''}`;
    const kept = (score: Score): void =>
      this.#review.showSoon(() => this.#reviewOf(score, played, plugin));
    changeVisit({ playing: { game, slot, link: location.hash } });
    this.practising = !!practice;
    this.staging = {
      game,
      attributes: attributesOf(practice ?? played),
      host: (staged) =>
        hostForSet(this.#hosts.create(this.store, staged, slot, { kept }), staged.manifest, set),
      readMedia: this.#readMedia,
      dealt: (board) => {
        this.board = board;
        this.#review.cancel();
      },
      focus: true,
      fill: true,
    };
  }

  #reviewOf({ report }: Score, played: SetGame, plugin: Plugin): Review {
    const { user, signIn } = this.portal;
    const practice = report && practiceOf(played, report, plugin.manifest.content!);
    const signInNote = html`${t(SIGN_IN_FIRST)}
      <button class="button" @click=${signIn}>${t('Sign in')}</button>`;
    const offersFile = !this.#reachesTeacher && this.#counted.length > 0;
    return {
      set: played.set,
      report,
      readMedia: this.#readMedia,
      practise: practice && (() => this.#play(played, plugin, practice)),
      playAll: report?.practice ? () => this.#play(played, plugin) : undefined,
      note:
        this.#reachesTeacher &&
        !report?.practice &&
        (user ? t('This result goes to your teacher.') : signInNote),
      results: offersFile
        ? {
            name: user ? displayName(user) : '',
            make: (name) => resultsFileOf(this.store, name, this.#counted),
          }
        : undefined,
    };
  }
}
