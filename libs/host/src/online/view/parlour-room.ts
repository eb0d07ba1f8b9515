import { controlStyles, prefersStillness, throwConfetti, tokens } from '#ui';
import { readRoomCode, type Refused, type ServerMessage } from '#protocol';
import { html, LitElement, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { phraseOf, type GivenOptions, type Language, type Translate } from 'parlour/core';
import { computerName } from '../computer-name.js';
import { makeRoom, type Entrance } from '../entrance.js';
import { guestKey, lastGuestRoom, lastName, rememberGuestRoom } from '../guest-memory.js';
import { RoomClient } from '../room-client.js';
import { messageSheet } from './entry-form.js';
import { entrySheet, type Entry } from './entry-sheet.js';
import { lobby, quickLobby } from './lobby.js';
import { narrate } from './narration.js';
import { button } from './parts.js';
import { playBar } from './play-bar.js';
import { countdown, results } from './results.js';
import { roomStyles } from './room.styles.js';
import { isRace, leads, plays, type Scene } from './scene.js';
import { projector, timeLeft } from './standings.js';

const REDRAW_MS = 250;
const OFFER_COMPUTER_MS = 20_000;
/** The last move stays in sight for this long before the results cover it. */
const LAST_LOOK_MS = 1800;
const WARNING_MS = 4000;

/** What a room's element asks of the page around it. */
export interface RoomPage {
  entrance: Omit<Entrance, 'key' | 'guestIn'>;
  /** The name of a player who is signed in, and so is not asked for one. */
  player?: string;
  signIn?(): void;
  /** None while its words are on their way, when nothing is drawn. */
  language(): Language | undefined;
  /** Translates a game's own texts. */
  wordsOf(game: string): Translate;
  /** In that language. */
  titleOf(game: string): string;
  addressOf(code: string, game: string): string;
  /** The player has a place in this room, or has typed its code. The page calls `join`, here or on a new element. */
  goTo(code: string): void;
  /** The room's game is known, or `covering` has changed. */
  changed(): void;
  left(game?: string): void;
}

interface NewRoom {
  game: string;
  options?: GivenOptions;
  quick?: boolean;
}

/** A room as its players see it: the way in, the lobby, the bar over the game, and the results. */
export class ParlourRoom extends LitElement {
  static override styles = [tokens, controlStyles, roomStyles];

  page!: RoomPage;
  client?: RoomClient;
  /** Whether it stands in the place of the game, and not over it as a bar. */
  covering = true;
  @property() theme = 'auto';
  @property() motion = 'auto';
  /** What the player is about to do, before there is a connection. */
  @state() private intent?: NewRoom | 'code';
  @state() private busy = false;
  @state() private problem?: Refused;
  /** What the player has put in front of what the room would show. */
  @state() private chosen?: 'board' | 'results' | 'leaving';
  @state() private copied = false;
  #game?: string;
  /** When each thing that is shown for a while began. */
  readonly #since = { room: 0, end: -Infinity, refusal: -Infinity };
  #round?: { id?: string; ended: boolean };
  #sheetShown?: Element | null;
  #listening?: AbortController;

  /** Asks a guest's name, and makes a room. */
  make(intent: NewRoom): void {
    this.#ask(intent);
    this.#game = intent.game;
    if (this.page.player) void this.#make(intent);
  }

  askForCode(): void {
    this.#ask('code');
  }

  join(code: string, name?: string): void {
    this.#ask(undefined);
    const entrance = { ...this.page.entrance, key: guestKey(), guestIn: lastGuestRoom() };
    this.client = new RoomClient(entrance, code, (message) => this.#follow(message));
    this.#since.room = performance.now();
    void this.client.join(name);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    const wake = (): unknown => document.hidden || this.client?.wake();
    const timer = setInterval(() => this.requestUpdate(), REDRAW_MS);
    signal.onabort = () => clearInterval(timer);
    addEventListener('online', wake, { signal });
    document.addEventListener('visibilitychange', wake, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.client?.close();
  }

  protected override shouldUpdate(): boolean {
    return !!this.page.language();
  }

  override render(): TemplateResult {
    const { tag, dir } = this.page.language()!;
    const scene = this.#scene;
    const lines = scene ? narrate(scene) : [];
    // The page may act on keys that are typed here.
    return html`<div
      class="room ${this.theme} ${prefersStillness(this.motion) ? 'still' : ''}"
      lang=${tag}
      dir=${dir}
      @keydown=${this.#keepKeys}
    >
      ${scene ? this.#inRoom(scene) : entrySheet(this.#entry)}
      <div class="unseen" aria-live="polite">
        ${[0, 1, 2].map((at) => html`<p>${lines[at]}</p>`)}
      </div>
    </div>`;
  }

  protected override updated(): void {
    const sheet = this.renderRoot.querySelector('.sheet');
    if (sheet && sheet !== this.#sheetShown) {
      (sheet.querySelector<HTMLElement>('.input') ?? sheet.querySelector('h2')!).focus({
        preventScroll: true,
      });
      // In a site's page, the room may have grown past the window's edge.
      if (this.page.entrance.site) sheet.scrollIntoView({ block: 'nearest' });
      if (
        sheet.querySelector('.podium') &&
        !this.chosen &&
        this.#cheers &&
        !prefersStillness(this.motion)
      )
        throwConfetti(sheet);
    }
    this.#sheetShown = sheet;
    if (this.covering === !!sheet) return;
    this.covering = !!sheet;
    this.page.changed();
  }

  get #scene(): Scene | undefined {
    const { client, page } = this;
    const { room, me, link, zero } = client?.state ?? {};
    if (!client || !room || link === 'closed' || link === 'connecting') return undefined;
    const language = page.language()!;
    const { t } = language;
    const members = room.members.map((member) =>
      member.computer ? { ...member, name: computerName(member.name, t) } : member,
    );
    return {
      ...client.state,
      room: { ...room, members },
      me: me!,
      language,
      t,
      inGameWords: page.wordsOf(room.game),
      title: page.titleOf(room.game),
      address: page.addressOf(room.code, room.game),
      time: performance.now() - zero!,
      send: (message) => client.send(message),
      leave: this.#leave,
    };
  }

  get #cheers(): boolean {
    const { room, me } = this.#scene!;
    const placings = room.round!.placings!;
    const isDraw = placings.every(({ place }) => place === 1);
    return !isDraw && (placings.find(({ member }) => member === me)?.place ?? 1) === 1;
  }

  get #entry(): Entry {
    const { intent, client, page } = this;
    const problem = client ? client.state.problem : this.problem;
    const known = page.player ? undefined : lastName() || undefined;
    return {
      t: page.language()!.t,
      step: intent === 'code' ? 'type-code' : intent ? 'make' : 'join',
      waiting: this.busy || (!!client && !problem),
      problem,
      code: client?.code,
      atSite: !!page.entrance.site,
      signIn: page.signIn,
      proceed: (name = known) => void (client?.join(name) ?? this.#make(intent as NewRoom, name)),
      joinTyped: (typed) => {
        const code = readRoomCode(typed);
        if (code === client?.code) void client.join();
        else page.goTo(code || '-');
      },
      findAnother: () => void this.#make({ game: this.#game!, quick: true }, known),
      cancel: this.#leave,
    };
  }

  #inRoom(scene: Scene): unknown {
    const { room, turn, refusal, send, t } = scene;
    const { round } = room;
    const now = performance.now();
    const width = this.offsetWidth;
    const warning =
      now - this.#since.refusal < WARNING_MS ? refusal && t(phraseOf(refusal)) : undefined;
    const trouble = scene.link === 'online' ? warning : t('Reconnecting…');
    const withTrouble = (sheet: TemplateResult): unknown => [
      trouble ? html`<p class="banner" role="alert">${trouble}</p>` : '',
      sheet,
    ];
    if (!round) {
      if (room.quick)
        return withTrouble(quickLobby(scene, now - this.#since.room > OFFER_COMPUTER_MS));
      const elsewhere = (next: () => void) => () => (send({ type: 'leave' }), next());
      const name = this.page.player ? undefined : room.members[0].name;
      return withTrouble(
        lobby(scene, {
          copied: this.copied,
          copy: () => this.#copy(scene.address),
          quickMatch: elsewhere(() => void this.#make({ game: room.game, quick: true }, name)),
          typeCode: elsewhere(() => this.askForCode()),
        }),
      );
    }
    if (round.ending) {
      const lastLook = turn && round.ending === 'played' && now - this.#since.end < LAST_LOOK_MS;
      const replay = (member: number): void => (
        send({ type: 'replay', member }),
        void (this.chosen = 'board')
      );
      if (this.chosen !== 'board' && (!lastLook || this.chosen))
        return withTrouble(results(scene, { showBoard: () => (this.chosen = 'board'), replay }));
    } else if (this.chosen === 'leaving') {
      return this.#askToLeave(scene);
    } else if (isRace(scene) && !plays(scene) && scene.time >= 0) {
      return withTrouble(projector(scene, width));
    } else if (!turn) {
      return withTrouble(countdown(scene));
    } else if (isRace(scene) && timeLeft(scene) <= 0) {
      return withTrouble(messageSheet(t('Time is up'), t('The last moves are being counted…'), ''));
    }
    return playBar(scene, {
      width,
      trouble,
      askToLeave: () => (round.ending || !plays(scene) ? this.#leave() : (this.chosen = 'leaving')),
      showResults: () => (this.chosen = 'results'),
    });
  }

  #askToLeave(scene: Scene): TemplateResult {
    const { room, send, t } = scene;
    const cost = isRace(scene)
      ? t('The race goes on without you.')
      : room.hasComputer
        ? t('The computer plays your seat.')
        : t('You lose this game.');
    const stop = isRace(scene) && leads(scene) && !room.quick && room.players.length > 1;
    return messageSheet(t('Leave the game?'), `${cost} ${t('The clock is still running.')}`, [
      button(t('Stay@@in a game'), () => (this.chosen = undefined), 'primary'),
      stop ? button(t('End the race for all'), () => send({ type: 'stop' })) : '',
      button(t('Leave@@a room'), this.#leave),
    ]);
  }

  #ask(intent?: NewRoom | 'code'): void {
    this.client?.close();
    Object.assign(this, {
      intent,
      client: undefined,
      problem: undefined,
      busy: false,
      chosen: undefined,
    });
    this.requestUpdate();
  }

  async #make(intent: NewRoom, name?: string): Promise<void> {
    this.#ask(intent);
    this.busy = true;
    try {
      const { code } = await makeRoom({ ...this.page.entrance, key: guestKey() }, intent, name);
      if (this.isConnected && this.intent === intent) this.page.goTo(code);
    } catch (error) {
      Object.assign(this, { busy: false, problem: error });
    }
  }

  #follow(message?: ServerMessage): void {
    const { game, room } = this.client!.state;
    const round = { id: room?.round?.id, ended: !!room?.round?.ending };
    if (message?.type === 'welcome') rememberGuestRoom(this.page.player ? '' : this.client!.code);
    if (message?.type === 'refused') this.#since.refusal = performance.now();
    if (round.id !== this.#round?.id || round.ended !== this.#round?.ended) {
      this.chosen = undefined;
      this.#since.refusal = -Infinity;
      if (round.id === this.#round?.id) this.#since.end = performance.now();
    }
    this.#round = round;
    this.requestUpdate();
    if (message) return;
    this.#game = game ?? this.#game;
    this.page.changed();
  }

  /** Plain http has no clipboard, and there the link is selected for copying by hand. */
  async #copy(address: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      this.copied = true;
      setTimeout(() => (this.copied = false), WARNING_MS);
    } catch {
      getSelection()?.selectAllChildren(this.renderRoot.querySelector('.address')!);
    }
  }

  readonly #keepKeys = (event: Event): void => event.stopPropagation();

  readonly #leave = (): void => {
    this.client?.send({ type: 'leave' });
    this.page.left(this.#game);
  };
}

if (!customElements.get('parlour-room')) customElements.define('parlour-room', ParlourRoom);
