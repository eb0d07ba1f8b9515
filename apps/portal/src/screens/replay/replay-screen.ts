import { readText, recordOf } from '#store';
import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Clapperboard, Download, Link } from 'lucide';
import { LIMITS, readRecord, type GameRecord } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import { fileButton } from '../../parts/file-button.js';
import '../../parts/game-stage.js';
import type { Staging } from '../../parts/game-stage.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
import { copyText, download } from '../../parts/share.js';
import { fullLink } from '../../shell/route.js';
import { store } from '../../state/store.js';
import '../play/play.css';
import { packRecord, unpackRecord } from './packed-record.js';

/** A record's limit is in characters, and a file may take up to four bytes for each. */
const LARGEST_FILE = 4 * LIMITS.size;

async function recordOfScore(id: string): Promise<GameRecord> {
  const record = await recordOf(store, id);
  if (!record) throw new Error('This game’s record is not on this device.');
  return record;
}

/** `#/replay` asks for a file. `#/replay/score/<id>` and `#/replay/link/<record>` name the record. */
@customElement('parlour-replay')
export class ReplayScreen extends Screen {
  @state() private staging?: Staging;
  readonly #job = new Job(this);

  protected override firstUpdated(): void {
    const [, source, name = ''] = this.route.path;
    if (source) this.#show(() => (source === 'score' ? recordOfScore(name) : unpackRecord(name)));
  }

  override render(): TemplateResult {
    const { record } = this.staging ?? {};
    if (!record) {
      const open = fileButton(
        'Open a record',
        ([file]) => this.#show(async () => readRecord(await readText(file, LARGEST_FILE))),
        { accept: '.json' },
      );
      return html`<div class="narrow card stack">
        ${emptyState(Clapperboard, 'Watch a game again', html`Open a record file, or pick a game under <a href="#/scores">Scores</a>.`, open, 1)}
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
    return html`<div class="play-bar">
        <h1>${this.portal.catalogue.find(record.game)?.manifest.title} <small>replay</small></h1>
        <button class="quiet" @click=${copyLink}>${icon(Link)}<span>Copy link</span></button>
        <button class="quiet" @click=${save}>${icon(Download)}<span>Download</span></button>
      </div>
      <parlour-stage .portal=${this.portal} .staging=${this.staging}></parlour-stage>`;
  }

  #show(read: () => Promise<GameRecord>): void {
    void this.#job.run(async () => {
      const record = await read();
      if (!this.portal.catalogue.find(record.game))
        throw new Error(`This is a record of “${record.game}”, which is not on this shelf.`);
      this.staging = { game: record.game, attributes: { controls: 'replay sound help' }, record };
    });
  }
}
