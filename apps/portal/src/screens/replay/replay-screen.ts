import { readRecordFile, type Store } from '#store';
import { fillParts } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Clapperboard, Download, Link } from 'lucide';
import {
  calendarDate,
  dateOfSeed,
  ensure,
  phrase,
  type GameRecord,
  type GameSet,
} from 'parlour/core';
import { ask } from '../../parts/dialog.js';
import { dotted } from '../../parts/dotted.js';
import { emptyState } from '../../parts/empty-state.js';
import { fileButton } from '../../parts/file-button.js';
import type { Staging } from '../../parts/game-stage.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
import { copyText, download } from '../../parts/share.js';
import { fullLink } from '../../shell/route.js';
import { t } from '../../state/language.js';
import { playBar } from '../play/play-bar.js';
import { readSetMedia } from '../sets/set-media.js';
import { packRecord, unpackRecord } from './packed-record.js';
import '../../parts/game-stage.js';

async function recordOfScore(store: Store, encoded: string): Promise<GameRecord> {
  // Unlike decodeURIComponent, this does not throw on a link that was cut short.
  const id = new URLSearchParams(`id=${encoded}`).get('id')!;
  const record = await store.scores.record(id);
  ensure(record, phrase('This game’s record is not on this device.'), 'bad-record');
  return record;
}

/** A replay of today's game shows its deal, so it costs the try of a player who still has one. */
async function mayWatch(store: Store, { game, seed }: GameRecord): Promise<boolean> {
  const [date = '', today] = [dateOfSeed(seed), calendarDate()];
  ensure(
    date <= today,
    phrase('This is the daily game of a day that has not begun here.'),
    'bad-record',
  );
  if (date < today) return true;
  const data = await store.play.current();
  if (!(await data.mayRankDaily(game, today))) return true;
  const text = t('If you watch it before you have played it, your own game today is not ranked.');
  if (!(await ask(t('This is today’s game'), text, t('Watch it')))) return false;
  await data.giveUpDaily(game, today);
  return true;
}

const setOf = ({ options }: GameRecord): GameSet | undefined => (options as { set?: GameSet }).set;

/** `#/replay` asks for a file. `#/replay/score/<id>` and `#/replay/link/<record>` name the record. */
@customElement('parlour-replay')
export class ReplayScreen extends Screen {
  @state() private staging?: Staging;
  readonly #job = new Job(this);

  protected override firstUpdated(): void {
    const [, source, name = ''] = this.route.path;
    if (source)
      this.#show(() => (source === 'score' ? recordOfScore(this.store, name) : unpackRecord(name)));
  }

  override render(): TemplateResult {
    const { record } = this.staging ?? {};
    if (!record) {
      const open = fileButton(
        t('Open a record@@of a game'),
        ([file]) => this.#show(() => readRecordFile(file)),
        {
          accept: '.json',
        },
      );
      return html`<div class="narrow card stack">
        ${emptyState(Clapperboard, t('Watch a game again'), fillParts(t('Open a record file, or pick a game under {scoresPage}.'), { scoresPage: html`<a href="#/scores">${t('Scores')}</a>` }), open, 1)}
        ${this.#job.render()}
      </div>`;
    }
    const copyLink = async (): Promise<void> =>
      copyText('Link', fullLink(`#/replay/link/${await packRecord(record)}`));
    const save = (): unknown =>
      download(
        record.game,
        'json',
        new Blob([JSON.stringify(record)], { type: 'application/json' }),
      );
    const { title = '' } = this.portal.catalogue.find(record.game)?.manifest ?? {};
    const about = [t('replay@@subtitle'), this.route.query.get('player'), setOf(record)?.title];
    return html`${playBar(this.portal, title, dotted(about), [
        { label: t('Copy link'), picture: Link, run: copyLink },
        { label: t('Download'), picture: Download, run: save },
      ])} <parlour-stage .portal=${this.portal} .staging=${this.staging}></parlour-stage>`;
  }

  #show(read: () => Promise<GameRecord>): void {
    void this.#job.run(async () => {
      const record = await read();
      ensure(
        this.portal.catalogue.find(record.game),
        phrase('This is a record of “{game}”, which is not on this shelf.', { game: record.game }),
        'bad-record',
      );
      if (!(await mayWatch(this.store, record))) return;
      const attributes = { controls: 'replay sound help' };
      const readMedia = setOf(record)
        ? (name: string) => readSetMedia(this.store, name)
        : undefined;
      this.staging = { game: record.game, attributes, record, readMedia, fill: true };
    });
  }
}
