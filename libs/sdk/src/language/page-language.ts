import type { ReactiveController, ReactiveElement } from 'lit';
import { Language, nearestLanguage } from 'parlour/core';
import { importScript } from '../assets/import-script.js';
import { withTimeout } from '../worker/timeout.js';

/** How long an element stays without words. Then it speaks English until its file has come. */
const WAIT_MS = 5000;

/** Where a `PageLanguage` gets its words. */
export interface LanguageSource {
  /** The languages that there is a file for. */
  offered: readonly string[];
  /** The address of one's file. */
  locate(tag: string): string | Promise<string>;
  /** Whether the page gives words itself, which are then taken to be in its language. */
  hasOwnWords?(): boolean;
  /** Another language has taken the place of the first. */
  changed?(): void;
}

type Translations = Record<string, string>;

/** A script's elements share each file, and the warning about one that is missing. */
const files = new Map<string, Promise<Translations>>();
const warned = new Set<string>();

async function load(source: LanguageSource, tag: string): Promise<Translations | undefined> {
  let address = '';
  try {
    address = await source.locate(tag);
    if (!files.has(address)) files.set(address, importScript(address));
    return await files.get(address);
  } catch (error) {
    files.delete(address);
    if (!warned.has(tag)) console.warn(`English is used for "${tag}": ${(error as Error).message}`);
    warned.add(tag);
  }
}

/** An element, and the host of each shadow root around it. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? withHosts(root.host) : [])];
}

/** Keeps an element in the language of the nearest `lang`, from the first call of `follow` on. */
export class PageLanguage implements ReactiveController {
  /** English until a file has come. */
  current = new Language();
  /** False while the first language is on its way, when the element should draw no words. */
  settled = false;
  readonly #element: ReactiveElement;
  readonly #source: LanguageSource;
  readonly #observer = new MutationObserver(
    () => this.#asked !== undefined && this.#asked !== this.#nearest && this.follow(),
  );
  #asked?: string;

  constructor(element: ReactiveElement, source: LanguageSource) {
    this.#element = element;
    this.#source = source;
    element.addController(this);
  }

  hostConnected(): void {
    for (const each of withHosts(this.#element))
      this.#observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** Takes up the page's language. Only the first is waited for: a later one must not hold up play. */
  async follow(): Promise<void> {
    const loading = this.#take((this.#asked = this.#nearest));
    if (this.settled) return;
    await withTimeout(loading, WAIT_MS, '').catch(() => {});
    this.settled = true;
    this.#element.requestUpdate();
  }

  get #nearest(): string {
    const marked = withHosts(this.#element).map((each) => each.closest('[lang]'));
    return marked.find(Boolean)?.getAttribute('lang') ?? '';
  }

  async #take(asked: string): Promise<void> {
    const source = this.#source;
    const near = nearestLanguage(asked, source.offered);
    const translations = near && (await load(source, near));
    if (asked !== this.#asked) return;
    const before = this.current.tag;
    const tag = translations ? near : source.hasOwnWords?.() ? asked : 'en';
    this.current = new Language(tag, translations ? (id) => translations[id] : undefined, asked);
    if (this.settled && this.current.tag !== before) source.changed?.();
    this.#element.requestUpdate();
  }
}
