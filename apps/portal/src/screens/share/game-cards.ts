import { writeHtmlFile, writeScormPackage } from '#sets';
import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Code, Copy, FileCode, GraduationCap } from 'lucide';
import { selectField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { copyText } from '../../parts/share.js';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { percentText } from '../sets/percent.js';
import { playerPartsOf } from './player-parts.js';
import { embedHtml, needsNoFiles, setEmbedZip } from './set-embed.js';
import { fileName, type Sharing } from './sharing.js';
import { downloadButton, way } from './way.js';

const passMarks = (): [string, string][] => [
  ['', t('None@@no pass mark')],
  ...[50, 60, 70, 80, 90, 100].map((mark): [string, string] => [`${mark}`, percentText(mark)]),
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
      t('Download HTML file'),
      this.#name('', 'html'),
      async (progress) => writeHtmlFile(await playerPartsOf(this.sharing), progress),
    );
    return way(
      FileCode,
      t('One HTML file'),
      t('For an e-mail or a shared folder.'),
      html`<p>
          ${t('The game and all its pictures and sounds are inside, so it plays in a computer’s browser with no network.')}
          ${this.store.merges ? t('Pupils hand in a results file.') : t('Its results do not reach your report: for those, use the link.')}
        </p>
        ${job.render()}
        <div class="actions">${button}</div>`,
    );
  }

  #renderScorm(): TemplateResult {
    const job = this.#jobs.scorm;
    const button = downloadButton(
      job,
      t('Download SCORM zip'),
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
      t('For Moodle and its like.'),
      html`<p>
          ${t('Upload the zip as it is. A pupil’s score is the share of items right first time, and their best counts.')}
          ${t('With no pass mark, finishing is enough.')}
        </p>
        ${selectField(t('Pass mark'), passMarks(), this.passMark, (mark) => (this.passMark = mark))}
        ${job.render()}
        <div class="actions">${button}</div>`,
    );
  }

  #renderEmbed(): TemplateResult {
    const { sharing } = this;
    const job = this.#jobs.embed;
    const button = downloadButton(
      job,
      t('Download zip'),
      this.#name(t('embed@@in a file name'), 'zip'),
      (progress) => setEmbedZip(sharing, progress),
    );
    return way(
      Code,
      t('Embed@@in a web page'),
      t('For a web page of your own.'),
      html`<p>
          ${needsNoFiles(sharing) ? t('Paste the HTML into your page, and it loads the game from here. Or host the zip’s files yourself.') : t('Paste the HTML into your page, and put the zip’s files beside it.')}
          ${t('No results come back.')}
          ${sharing.plugin.trusted ? '' : t('In your page this game runs without the sandbox: embed it only if you trust its maker.')}
        </p>
        ${job.render()}
        <div class="actions">
          <button class="button" @click=${() => copyText('HTML', embedHtml(sharing))}>
            ${icon(Copy)}${t('Copy HTML')}
          </button>
          ${button}
        </div>`,
    );
  }
}
