import { readText, SET_LIMITS, type SetEdit } from '#protocol';
import {
  appendTable,
  checkLimits,
  isBlank,
  kindOfFile,
  looksLikeJson,
  overwrite,
  pastedGrid,
  placeMedia,
  readGameData,
  readPicture,
  readSound,
  readTable,
  readTableFile,
  valuesOfLines,
  type GameData,
  type Media,
  type MediaFile,
  type Table,
} from '#sets';
import { causeOf, type Sets } from '#store';
import type { ReactiveControllerHost } from 'lit';
import { LIMITS, ParlourError, phrase, readCapped, TaskQueue, type Phrase } from 'parlour/core';
import { chosenLanguage } from '../../state/language-choice.js';
import { language, t } from '../../state/language.js';
import type { Place } from './selection.js';
import type { SetDraft } from './set-draft.js';

/** What a teacher may say of a table, in place of a guess. */
export interface Choices {
  hasHeadings?: boolean;
  /** Pasted lines are not parted at their commas or dashes. */
  whole?: boolean;
  sheet?: number;
  encoding?: string;
}

/** The table that came in last, while it can still be read another way. */
export interface LastTable {
  /** What was chosen or guessed. One that is missing is no question for this table. */
  choices: Choices;
  sheets: string[];
  again(choices: Choices): unknown;
}

/** What came of the latest paste or drop. */
export interface Outcome {
  done: Phrase[];
  faults: Phrase[];
  table?: LastTable;
}

const FETCH_TIMEOUT_MS = 15_000;

/** A fault that is the file's own. After any other, such as a full disk, the next file would fail too. */
const isFilesFault = (error: unknown): boolean => (error as ParlourError).code === 'bad-media';

const faultOf = (name: string | Phrase, error: unknown): Phrase =>
  phrase('{name}: {cause}', { name, cause: causeOf(error) });

/** The portal may be in English only because it lacks the browser's language. */
const teachersLanguage = (): string => chosenLanguage || navigator.language;

/** Brings what is pasted and dropped into a draft, one thing at a time. */
export class SetImports {
  outcome?: Outcome;
  /** From 0 to 1, while files are coming in. */
  progress?: number;
  readonly #host: ReactiveControllerHost;
  readonly #draft: SetDraft;
  readonly #sets: Sets;
  readonly #queue = new TaskQueue();

  constructor(host: ReactiveControllerHost, draft: SetDraft, sets: Sets) {
    this.#host = host;
    this.#draft = draft;
    this.#sets = sets;
  }

  dismiss(): void {
    this.#show({ outcome: undefined });
  }

  /** Makes a change, and shows the cause if it is refused. */
  attempt(change: () => unknown): void {
    try {
      change();
    } catch (error) {
      this.#show({ outcome: { done: [], faults: [causeOf(error)] } });
    }
  }

  /** Lines go over the cells from a place on. Below the last row they are a table, which may have headings. */
  paste(text: string, at: Place, choices: Choices = {}): void {
    if (looksLikeJson(text)) return void this.run((outcome) => this.#addGameData(text, outcome));
    this.attempt(() => {
      if (text.length > LIMITS.size)
        throw new ParlourError('too-large', phrase('That is over 5 MB of text.'));
      const grid = pastedGrid(text, choices.whole);
      if (!grid.lines.length) return;
      const set = this.#draft.set!;
      const outcome: Outcome = { done: [], faults: [] };
      const parted = !text.includes('\t') && grid.lines.some(({ cells }) => cells.length > 1);
      const last: LastTable = {
        choices: { whole: parted ? false : choices.whole },
        sheets: [],
        again: (other) => this.paste(text, at, other),
      };
      if (!at.column && set.items.slice(at.row).every(isBlank)) {
        this.#append(readTable(grid, choices.hasHeadings, teachersLanguage()), outcome, last);
      } else {
        checkLimits(grid.lines);
        this.#draft.change(overwrite(set, valuesOfLines(grid.lines), at), last);
        outcome.done.push(
          phrase('{count, plural, one {# row} other {# rows}} pasted.', {
            count: grid.lines.length,
          }),
        );
        outcome.table = last;
      }
      this.#show({ outcome });
    });
  }

  /** Takes the last table out, and reads it this way. */
  choose(choices: Choices): void {
    const { table } = this.outcome!;
    this.#draft.undo();
    // Another sheet has headings of its own, or none, and another encoding may bring them out.
    table!.again(
      'sheet' in choices || 'encoding' in choices ? choices : { ...table!.choices, ...choices },
    );
  }

  /** Tables come first, so that pictures dropped with them find their rows. */
  addFiles(files: File[]): Promise<void> {
    const byName = new Intl.Collator(language.tag, { numeric: true });
    const stem = ({ name }: File): string => name.replace(/\.\w+$/, '');
    const media = files
      .filter((file) => kindOfFile(file) !== 'other')
      .sort((a, b) => byName.compare(stem(a), stem(b)));
    return this.run(async (outcome) => {
      for (const file of files.filter((other) => !media.includes(other)))
        await this.#addTableFile(file, outcome).catch((error) =>
          outcome.faults.push(faultOf(file.name, error)),
        );
      if (media.length) await this.#addMediaFiles(media, outcome);
    });
  }

  /** Stores a picture or a sound for a cell to name. Rejects with the cause. */
  async keep(file: File, kind: Media['kind'], read?: MediaFile): Promise<Media> {
    const { name, bytes } =
      read ?? (await (kind === 'picture' ? readPicture(file) : readSound(file)));
    await this.#sets.addMedia(this.#draft.id, name, bytes);
    return { kind, name, fileName: file.name };
  }

  /** Does some work under the progress bar, and shows the cause if it fails. */
  run(work: (outcome: Outcome) => Promise<unknown>): Promise<void> {
    const outcome: Outcome = (this.progress !== undefined && this.outcome) || {
      done: [],
      faults: [],
    };
    return this.#queue.add(async () => {
      this.#show({ outcome, progress: 0 });
      await work(outcome).catch((error) => outcome.faults.push(causeOf(error)));
      this.#show({ outcome, progress: undefined });
    });
  }

  #append(table: Table, outcome: Outcome, last?: LastTable): SetEdit[] {
    const edits = appendTable(this.#draft.set!, table);
    this.#draft.change(edits, last ?? outcome);
    outcome.done.push(
      phrase('{count, plural, one {# row} other {# rows}} added.', { count: table.rows.length }),
    );
    outcome.faults.push(...table.notes);
    if (last) last.choices.hasHeadings = table.hasHeadings;
    outcome.table = last;
    return edits;
  }

  async #addTableFile(file: File, outcome: Outcome, choices: Choices = {}): Promise<void> {
    if (/\.json$/i.test(file.name))
      return this.#addGameData(await readText(file, LIMITS.size), outcome);
    const { grids, legacy } = await readTableFile(file, choices.encoding, teachersLanguage());
    const isTable = grids.findIndex(({ lines }) => lines.some(({ cells }) => cells.length > 1));
    const sheet = choices.sheet ?? Math.max(isTable, 0);
    this.#append(readTable(grids[sheet], choices.hasHeadings, teachersLanguage()), outcome, {
      choices: { sheet, encoding: legacy },
      sheets: grids.map(({ name = '' }) => name),
      again: (other) => this.run((next) => this.#addTableFile(file, next, other)),
    });
  }

  /** Does the work for each, under the progress bar. */
  async #each<Thing>(
    things: Thing[],
    outcome: Outcome,
    nameOf: (thing: Thing) => string | Phrase,
    work: (thing: Thing) => Promise<void>,
  ): Promise<void> {
    for (const [at, thing] of things.entries()) {
      try {
        await work(thing);
      } catch (error) {
        outcome.faults.push(faultOf(nameOf(thing), error));
        const left = things.length - at - 1;
        if (!isFilesFault(error))
          return void (
            left &&
            outcome.faults.push(
              phrase('{count, plural, one {# more file} other {# more files}} did not come in.', {
                count: left,
              }),
            )
          );
      }
      this.#show({ progress: (at + 1) / things.length });
    }
  }

  async #addMediaFiles(files: File[], outcome: Outcome): Promise<void> {
    const counts = { matched: 0, unmatched: 0, known: 0 };
    await this.#each(
      files,
      outcome,
      ({ name }) => name,
      async (file) => {
        const media = await this.keep(file, kindOfFile(file) as Media['kind']);
        const { edits, unmatched } = placeMedia(this.#draft.set!, [media]);
        this.#draft.change(edits, outcome);
        counts[unmatched.length ? 'unmatched' : edits.length ? 'matched' : 'known']++;
      },
    );
    const { matched, unmatched, known } = counts;
    if (matched)
      outcome.done.push(
        phrase('{count, plural, one {# file} other {# files}} placed by name.', { count: matched }),
      );
    if (known)
      outcome.done.push(
        phrase('{count, plural, one {# file} other {# files}} here already.', { count: known }),
      );
    if (unmatched)
      outcome.done.push(
        phrase(
          '{count, plural, one {# file} other {# files}} matched no row, and went to the end. To give one to a row, press that row’s empty cell.',
          { count: unmatched },
        ),
      );
    if (matched + unmatched && !this.#sets.linksById)
      outcome.done.push(
        phrase('Your own files go in one HTML file or a SCORM zip, but not in a link.'),
      );
  }

  async #addGameData(json: string, outcome: Outcome): Promise<void> {
    const { table, sources } = readGameData(json, t);
    const edits = this.#append(table, outcome);
    const columns = edits.flatMap((edit) => (edit.kind === 'column' ? edit.column : []));
    const rows = edits.flatMap((edit) => (edit.kind === 'add-items' ? edit.items : []));
    const nameOf = ({ row, address }: GameData['sources'][number]): string | Phrase =>
      address.startsWith('data:') ? phrase('Row {row}', { row: row + 1 }) : address.slice(-80);
    await this.#each(sources, outcome, nameOf, async ({ row, column, address }) => {
      const { id, kind } = columns[column];
      const item = rows[row].id;
      const file = await fetchFile(address).catch((error) => {
        // The cell waits for a file of that name.
        const text = decodeURIComponent(/[^/]*?(?=[?#]|$)/.exec(address)![0]).slice(-LIMITS.text);
        this.#draft.change([{ kind: 'cell', item, column: id, value: { text } }], outcome);
        throw error;
      });
      const value = {
        text: table.rows[row][column],
        [kind]: (await this.keep(file, kind as Media['kind'])).name,
      };
      this.#draft.change([{ kind: 'cell', item, column: id, value }], outcome);
    });
  }

  #show(changes: Partial<Pick<SetImports, 'outcome' | 'progress'>>): void {
    Object.assign(this, changes);
    this.#host.requestUpdate();
  }
}

/** An address that is not whole was beside the page that used it, which is not known here. */
async function fetchFile(address: string): Promise<File> {
  try {
    const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
    const response = await fetch(new URL(address), {
      signal,
      credentials: 'omit',
      cache: 'no-store',
    });
    if (!response.ok) throw new Error();
    const bytes = await readCapped(response.body!, SET_LIMITS.fileBytes, '');
    return new File([bytes], '', { type: response.headers.get('content-type')?.split(';')[0] });
  } catch {
    throw new ParlourError(
      'bad-media',
      phrase('It cannot be loaded from here. Drop the file, and it goes to its row.'),
    );
  }
}
