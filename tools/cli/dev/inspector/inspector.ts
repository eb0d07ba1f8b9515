// The page `/inspect`: the game in its sandbox, beside what its rules make of it.
import { sandboxIn, type Appearance } from '#host';
import { controlStyles, startDownload, tokens } from '#ui';
import { html, render } from 'lit';
import type { Rules } from 'parlour/core';
import { fetchPlugin } from '../../../../libs/host/src/plugins/fetch-plugin.js';
import { readRecordFile } from '../../../../libs/store/src/files/record-file.js';
import { mountAlone } from '../../faults/mount-alone.js';
import { keptGame } from '../kept-game.js';
import { hearFrame } from '../messages.js';
import { inspectorStyles } from './inspector.styles.js';
import { dataPanel, movesPanel, problemPanel, type Subject } from './panels.js';
import { Session } from './session.js';

const SUBJECT_KEY = 'parlour-dev-subject';

/** On a narrow screen the panels are under the game, and a part of them stays in view. */
const NARROW = matchMedia('(max-width: 760px)');
const NARROW_SHARE = 0.75;
const LEAST_ROOM = 280;

const { rules } = (globalThis as unknown as { parlourGame: { rules: Rules } }).parlourGame;
const stage = Object.assign(document.createElement('div'), { className: 'stage' });
const session = new Session(
  rules,
  (order) => sandboxIn(stage.querySelector('iframe'))?.contentWindow!.postMessage({ order }, '*'),
  draw,
);
let subject = JSON.parse(sessionStorage.getItem(SUBJECT_KEY) ?? '"state"') as Subject;
let title = '';

function choose(chosen: Subject): void {
  sessionStorage.setItem(SUBJECT_KEY, JSON.stringify((subject = chosen)));
  draw();
}

async function open(file?: Blob): Promise<void> {
  try {
    if (file) session.open(await readRecordFile(file));
  } catch (error) {
    session.say((error as Error).message);
  }
}

function chooseFile({ target }: Event): void {
  const input = target as HTMLInputElement;
  void open(input.files![0]).then(() => (input.value = ''));
}

const save = (): void =>
  startDownload(`${rules.id}-record.json`, new Blob([JSON.stringify(session.record)]));

function draw(): void {
  const { moment, before, problem, notice } = session;
  render(
    html`<header>
        <h1>${title} <span>Inspector</span></h1>
        <input type="file" accept=".json" hidden @change=${chooseFile} />
        <button class="button" @click=${() => document.querySelector('input')!.click()}>
          Open record
        </button>
        <button class="button" ?disabled=${!session.record} @click=${save}>Save record</button>
        <a class="button" href="./#/play/${rules.id}">Portal</a>
        <a class="button" href="seats">Online</a>
      </header>
      <main>
        ${stage}
        <div class="side">
          ${problem && problemPanel(problem)}
          ${notice && html`<section class="alert" role="alert"><p>${notice}</p></section>`}
          ${moment && [movesPanel(session, moment), dataPanel(moment, before ?? moment, subject, choose)]}
        </div>
      </main>`,
    document.body,
  );
  const current = document.querySelector<HTMLElement>('.moves [aria-current=true]');
  const list = current?.closest('ol');
  if (list) list.scrollTop = current!.offsetTop - list.clientHeight / 2;
}

const appearance = (): Appearance => ({
  theme: 'auto',
  motion: 'auto',
  room: Math.max(
    NARROW.matches ? Math.round(innerHeight * NARROW_SHARE) : stage.clientHeight,
    LEAST_ROOM,
  ),
});

async function start(): Promise<void> {
  const kept = keptGame();
  const plugin = await fetchPlugin(new URL('game/manifest.json', location.href).href);
  document.title = `${(title = plugin.manifest.title)} · Inspector`;
  draw();
  // Until the kept game is taken up, the one that the element deals by itself is of no interest.
  const early: Parameters<Session['hear']>[0][] = [];
  let hear = (news: (typeof early)[number]): unknown => early.push(news);
  hearFrame((news) => hear(news));
  try {
    const game = await mountAlone(stage, plugin, {
      appearance: appearance(),
      signal: new AbortController().signal,
      failed: ({ message }) => session.say(message),
      offerFile: async (name, content) => startDownload(name, content),
    });
    addEventListener('resize', () => game.setAppearance(appearance()));
    if (location.search === '?record') {
      await open(await (await fetch('record.json')).blob());
      // From now on, a reload keeps the game as it then stands.
      history.replaceState(null, '', location.pathname);
    } else if (kept) session.resume(kept);
  } finally {
    hear = (news) => session.hear(news);
    early.forEach(hear);
  }
}

document.adoptedStyleSheets = [tokens, controlStyles, inspectorStyles].map(
  ({ styleSheet }) => styleSheet!,
);
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener(
  'drop',
  (event) => (event.preventDefault(), open(event.dataTransfer?.files[0])),
);
start().catch(({ message }: Error) => session.say(message));
