import { statelessHost, type GameHost } from '#host';
import { ParlourRoom, portalHeaders, type RoomPage } from '#host/online';
import { displayName, PORTAL, readRoomCode } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LogIn } from 'lucide';
import { phrase } from 'parlour/core';
import type { GameStage, Staging } from '../../parts/game-stage.js';
import { language, languageOf, t } from '../../state/language.js';
import { post } from '../../state/notices.js';
import { Screen } from '../../parts/screen.js';
import { fullLink } from '../../shell/route.js';
import { playBar } from '../play/play-bar.js';
import { optionsInForce } from './options-in-force.js';
import '../../parts/game-stage.js';
import './room.css';

/** `#/join/<code>` is a room. `#/join` asks for a code, and `#/join?game=<id>` makes a room. */
@customElement('parlour-room-screen')
export class RoomScreen extends Screen {
  readonly #room = new ParlourRoom();
  #staging?: Staging;
  #wasCovering = true;
  #lookedAgain = false;
  #left = false;

  override render(): TemplateResult {
    const { portal } = this;
    const room = Object.assign(this.#room, portal.preferences);
    const game = room.client?.state.game;
    const title = (game && portal.catalogue.find(game)?.manifest.title) ?? t('Play online');
    if (game && portal.catalogue.find(game)) this.#staging ??= this.#stage(game);
    document.title = `${title} · Parlour`;
    const signIn = !portal.user && { label: t('Sign in'), picture: LogIn, run: portal.signIn };
    return html`${playBar(portal, title, game && t('online@@beside the title of a game'), [], [signIn])}
    ${room}
    ${
      this.#staging
        ? html`<parlour-stage
            ?hidden=${room.covering}
            .portal=${portal}
            .staging=${this.#staging}
          ></parlour-stage>`
        : ''
    }`;
  }

  /** Back, or a link, takes a player out of a game whose clock goes on. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const { room, me, link } = this.#room.client?.state ?? {};
    if (this.#left || link === 'closed' || !room?.round || room.round.ending) return;
    if (!room.players.includes(me!)) return;
    const action = {
      label: phrase('Return@@to a game'),
      run: () => (location.hash = `#/join/${room.code}`),
    };
    post('in-room', { text: phrase('Your online game is still going on.'), action, urgent: true });
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    post('in-room');
    const { path, query } = this.route;
    const game = query.get('game');
    this.#room.page = this.#page;
    if (path[1]) this.#room.join(readRoomCode(path[1]), query.get('name') ?? undefined);
    else if (game)
      this.#room.make({ game, options: optionsInForce.get(game), quick: query.has('quick') });
    else this.#room.askForCode();
  }

  protected override updated(): void {
    const { covering, client } = this.#room;
    const stage = this.querySelector<GameStage>('parlour-stage');
    if (this.#wasCovering && !covering) void stage?.updateComplete.then(() => stage.focusGame());
    this.#wasCovering = covering;
    // The room's game may have been installed since this tab last looked.
    if (!client?.state.game || this.#staging || this.#lookedAgain) return;
    this.#lookedAgain = true;
    void this.portal.catalogue.reload();
  }

  get #page(): RoomPage {
    const { user, signIn } = this.portal;
    return {
      entrance: { server: this.store.online!.server, headers: portalHeaders(user?.id) },
      player: user && displayName(user),
      signIn: user ? undefined : signIn,
      language: () => language,
      wordsOf: (game) => languageOf(game).t,
      titleOf: (game) => this.portal.catalogue.find(game)?.manifest.title ?? game,
      addressOf: (code) => fullLink(`#/join/${code}`),
      goTo: (code) => location.replace(`#/join/${encodeURIComponent(code)}`),
      changed: () => this.requestUpdate(),
      left: (game) => {
        this.#left = true;
        location.replace(game ? `#/play/${game}` : '#/');
      },
    };
  }

  #stage(game: string): Staging {
    return {
      game,
      attributes: {},
      host: () => this.#hostFor(game),
      line: this.#room.client,
      fill: true,
    };
  }

  /** The game gets the player's settings. The server keeps the round and its result. */
  #hostFor(game: string): GameHost {
    const { play } = this.store;
    return {
      ...statelessHost(),
      open: async () => {
        const { settings } = await (await play.current()).kept(game);
        return {
          player: this.#room.page.player,
          settings: { ...settings, muted: this.portal.preferences.muted },
        };
      },
      async keep(_, changes) {
        const muted = changes?.settings?.muted;
        if (typeof muted === 'boolean')
          await (await play.current()).keepSettings(PORTAL, { muted });
      },
    };
  }
}
