import { titleOf, type ItemSet } from '#protocol';
import { writeSetFile } from '#sets';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Package } from 'lucide';
import { loading, notLoaded } from '../../parts/empty-state.js';
import { gamePicker } from '../../parts/game-picker.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
import { linkTo } from '../../shell/route.js';
import { language, t } from '../../state/language.js';
import { readSetMedia } from '../sets/set-media.js';
import { draftOf, type SetDraft } from '../studio/set-draft.js';
import { notSaved } from '../studio/set-facts.js';
import { noSuchSet, setHeader } from '../studio/set-header.js';
import { fitOf, type GameFit } from './game-fit.js';
import { fileName, type Sharing } from './sharing.js';
import { downloadButton, way } from './way.js';
import '../classes/assign-card.js';
import './game-cards.js';
import './link-card.js';
import './paper-card.js';
import './share-screen.styles.js';

/** `#/share/<id>?game=<game>`: every way of getting a set to pupils, the most useful first. */
@customElement('parlour-share')
export class ShareScreen extends Screen {
  @state() private game?: string;
  readonly #job = new Job(this);
  #sharing?: Sharing;
  #sharedIn = language;

  /** So that what is shared is the table as the teacher left it, saved or not. */
  #draft!: SetDraft;
  readonly #leaving = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.#draft = draftOf(this.store.sets, this.route.path[1] ?? '', this.portal.user?.id);
    this.#draft.follow(() => this.requestUpdate(), this.#leaving.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leaving.abort();
  }

  override render(): TemplateResult {
    const { set, loaded, problem } = this.#draft;
    if (!set) return problem ? notLoaded() : loaded ? noSuchSet() : loading();
    const fits = this.portal.catalogue.plugins
      .filter(({ manifest }) => manifest.content)
      .map((plugin) => fitOf(set, plugin));
    const asked = this.game ?? this.route.query.get('game');
    const fit =
      fits.find(({ played }) => played.game === asked) ??
      fits.find(({ playable }) => playable) ??
      fits.at(0);
    const sharing = fit?.playable ? this.#sharingOf(set, fit) : undefined;
    return html`<div class="stack">
      ${setHeader(set, 'share', fit?.played.game)} ${problem && notSaved(this.#draft, this.store)}
      ${this.#renderGames(set, fits, fit)}
      ${sharing && html`<parlour-link-card .sharing=${sharing}></parlour-link-card>`}
      ${sharing && this.store.assignments && html`<parlour-assign .portal=${this.portal} .set=${set} .game=${sharing.played.game}></parlour-assign>`}
      <div class="share-ways">
        ${sharing && html`<parlour-game-cards .sharing=${sharing}></parlour-game-cards>`}
        <parlour-paper-card .set=${set}></parlour-paper-card>
        ${this.#renderSetFile(set)}
      </div>
    </div>`;
  }

  readonly #readMedia = (name: string): Promise<Blob> =>
    readSetMedia(this.store, name, this.#draft.set);

  /** The same object until the set, the game or the language changes, so that the link is not made again. */
  #sharingOf(set: ItemSet, { played, plugin }: GameFit): Sharing {
    if (
      this.#sharing?.set !== set ||
      this.#sharing.plugin !== plugin ||
      this.#sharedIn !== language
    )
      this.#sharing = { set, played, plugin, readMedia: this.#readMedia };
    this.#sharedIn = language;
    return this.#sharing;
  }

  #renderGames(set: ItemSet, fits: GameFit[], fit?: GameFit): TemplateResult {
    if (!fit) return html`<p class="caution">${t('No game on the shelf takes a set.')}</p>`;
    const pick = (game: string): void => {
      this.game = game;
      history.replaceState(null, '', linkTo(`share/${set.id}`, { game }));
    };
    const table = linkTo(`studio/${set.id}`, { game: fit.played.game });
    return html`<div class="game-choice">
      ${gamePicker(
        fits.map(({ plugin }) => plugin),
        fit.plugin,
        pick,
      )}
      <p class=${fit.playable ? 'aside' : 'caution'} role="status">
        ${fit.verdict}
        <a href=${table}>${fit.playable ? t('Change how it plays') : t('Open the table')}</a>
      </p>
    </div>`;
  }

  #renderSetFile(set: ItemSet): TemplateResult {
    const button = downloadButton(
      this.#job,
      t('Download set file'),
      fileName(titleOf(set, t), t('set@@in a file name'), 'zip'),
      (progress) => writeSetFile(set, this.#readMedia, progress),
    );
    return way(
      Package,
      t('Set file'),
      t('For a colleague, or to keep.'),
      html`<p>
          ${t('The whole table with its pictures and sounds, which any Parlour studio opens. It holds no results.')}
        </p>
        ${this.#job.render()}
        <div class="actions">${button}</div>`,
    );
  }
}
