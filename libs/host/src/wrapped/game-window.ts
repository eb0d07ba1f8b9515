import { ParlourError, phrase } from 'parlour/core';
import { withTimeout } from 'parlour/sdk';
import { SANDBOX_FEATURES, SANDBOX_FLAGS } from '../sandbox/frame.js';
import { OUTER_PAGE } from './outer-page.js';

const LOAD_TIMEOUT_MS = 30_000;
const [LEAST_FACTOR, MOST_FACTOR] = [0.2, 10];

/** Runs the program that the portal sends. The portal is the outer page's parent. */
const BOOTSTRAP =
  'onmessage=({source,data,ports})=>{if(source!==parent.parent)return;onmessage=null;(0,eval)(`(${data.program})`)(ports[0],data)}';

/** Where a wrapped game shows: the outer page, and in it a sandboxed frame for one page of the game. */
export class GameWindow {
  readonly #outer = document.createElement('iframe');
  #inner?: HTMLIFrameElement;

  constructor(title: string) {
    this.#outer.title = title;
    this.#outer.allow = SANDBOX_FEATURES;
    this.#outer.style.cssText = 'display:block;width:100%;border:0';
  }

  /** `blocked` hears where the game tried to go. Of another site, the browser may name only the origin. */
  async open(container: Element, blocked: (address: string) => void): Promise<void> {
    const outer = this.#outer;
    outer.src = OUTER_PAGE;
    const loaded = new Promise((resolve) => (outer.onload = resolve));
    container.append(outer);
    const problem = phrase(
      'The portal’s {file} did not load, or its server forbids it in a frame.',
      { file: OUTER_PAGE },
    );
    await withTimeout(loaded, LOAD_TIMEOUT_MS, problem);
    if (outer.contentDocument?.body?.id !== 'wrapped-game')
      throw new ParlourError('not-loaded', problem);
    this.setTitle(outer.title);
    outer.contentDocument.addEventListener('securitypolicyviolation', (event) => {
      if (event.effectiveDirective === 'frame-src') blocked(event.blockedURI);
    });
    outer.contentWindow!.addEventListener('focus', () => this.#inner?.focus());
  }

  /** Replaces the sandboxed frame with a new one that runs `launch.program`, and gives the port to it. */
  start(launch: { program: string }): MessagePort {
    const page = this.#outer.contentDocument!;
    const hadFocus = this.hasFocus;
    const { port1, port2 } = new MessageChannel();
    const inner = (this.#inner = page.createElement('iframe'));
    inner.setAttribute('sandbox', SANDBOX_FLAGS);
    inner.allow = SANDBOX_FEATURES;
    inner.title = this.#outer.title;
    inner.srcdoc = `<!doctype html><script>${BOOTSTRAP}</script>`;
    inner.onload = () => {
      inner.onload = null;
      inner.contentWindow!.postMessage(launch, '*', [port2]);
      if (hadFocus) inner.focus();
    };
    this.widen(1);
    page.body.replaceChildren(inner);
    return port1;
  }

  get room(): [width: number, height: number] {
    return [this.#outer.clientWidth, this.#outer.clientHeight];
  }

  setTitle(title: string): void {
    for (const part of [this.#outer, this.#outer.contentDocument, this.#inner])
      if (part) part.title = title;
  }

  setHeight(pixels: number): void {
    this.#outer.style.height = `${pixels}px`;
  }

  /** Gives the game a window of this many times the room, scaled to fill it. */
  widen(factor: number): void {
    const times = Math.min(Math.max(factor || 1, LEAST_FACTOR), MOST_FACTOR);
    const side = `${100 * times}%`;
    const transform = times === 1 ? '' : `scale(${1 / times})`;
    Object.assign(this.#inner!.style, { width: side, height: side, transform });
  }

  /** Calls back when the room changes, until the window is removed. */
  onResize(resized: () => void): void {
    this.#outer.contentWindow!.addEventListener('resize', resized);
  }

  get hasFocus(): boolean {
    return document.activeElement === this.#outer;
  }

  focus(): void {
    this.#inner?.focus();
  }

  remove(): void {
    this.#outer.remove();
  }
}
