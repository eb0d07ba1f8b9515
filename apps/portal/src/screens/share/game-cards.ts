import { writeHtmlFile, writeScormPackage } from '#sets';
import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Code, Copy, FileCode, GraduationCap } from 'lucide';
import { selectField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { copyText } from '../../parts/share.js';
import { StoreElement } from '../../parts/store-element.js';
import { playerPartsOf } from './player-parts.js';
import { embedHtml, needsNoFiles, setEmbedZip } from './set-embed.js';
import { fileName, type Sharing } from './sharing.js';
import { downloadButton, way } from './way.js';

const PASS_MARKS: [string, string][] = [
  ['', 'None: finishing is enough'],
  ...['50', '60', '70', '80', '90', '100'].map((mark): [string, string] => [mark, `${mark}%`]),
];

/** The ways of sharing that pack the game with the set. */
@customElement('parlour-game-cards')
export class GameCards extends StoreElement {
  @property({ attribute: false }) sharing!: Sharing;
  @state() private passMark = '';
  readonly #jobs = { file: new Job(this), scorm: new Job(this), embed: new Job(this) };

  override render(): TemplateResult[] {
    return [this.#renderFile(), this.#renderScorm(), this.#renderEmbed()];
  }

  #name(kind: string, ending: string): string {
    const { played, plugin } = this.sharing;
    return fileName(played.set.title, `${plugin.manifest.title} ${kind}`, ending);
  }

  #renderFile(): TemplateResult {
    const job = this.#jobs.file;
    const button = downloadButton(
      job,
      'Download HTML file',
      this.#name('', 'html'),
      async (progress) => writeHtmlFile(await playerPartsOf(this.sharing), progress),
    );
    return way(
      FileCode,
      'One HTML file',
      'For an e-mail or a shared folder.',
      html`<p>
          The game and all its pictures and sounds are inside, so it plays in a computer’s browser
          with no network.
          ${this.store.merges ? 'Pupils hand in a results file.' : 'Its results do not reach your report: for those, use the link.'}
        </p>
        ${job.render()}
        <div class="actions">${button}</div>`,
    );
  }

  #renderScorm(): TemplateResult {
    const job = this.#jobs.scorm;
    const button = downloadButton(
      job,
      'Download SCORM zip',
      this.#name('SCORM', 'zip'),
      async (progress) =>
        writeScormPackage(
          await playerPartsOf(this.sharing),
          Number(this.passMark) || undefined,
          progress,
        ),
    );
    return way(
      GraduationCap,
      'SCORM 1.2',
      'For Moodle and its like.',
      html`<p>
          Upload the zip as it is. A pupil’s score is the share of items right first time, and their
          best counts.
        </p>
        ${selectField('Pass mark', PASS_MARKS, this.passMark, (mark) => (this.passMark = mark))}
        ${job.render()}
        <div class="actions">${button}</div>`,
    );
  }

  #renderEmbed(): TemplateResult {
    const { sharing } = this;
    const job = this.#jobs.embed;
    const button = downloadButton(job, 'Download zip', this.#name('embed', 'zip'), (progress) =>
      setEmbedZip(sharing, progress),
    );
    return way(
      Code,
      'Embed',
      'For a web page of your own.',
      html`<p>
          ${needsNoFiles(sharing) ? 'Paste the HTML into your page, and it loads the game from here. Or host the zip’s files yourself.' : 'Paste the HTML into your page, and put the zip’s files beside it.'}
          No results come back.
          ${sharing.plugin.trusted ? '' : 'In your page this game runs without the sandbox: embed it only if you trust its maker.'}
        </p>
        ${job.render()}
        <div class="actions">
          <button class="button" @click=${() => copyText('HTML', embedHtml(sharing))}>
            ${icon(Copy)}Copy HTML
          </button>
          ${button}
        </div>`,
    );
  }
}
