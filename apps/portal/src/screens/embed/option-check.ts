import { checkerFor, type Plugin } from '#host';
import type { ReactiveControllerHost } from 'lit';
import { readOptions, type GivenOptions } from 'parlour/core';
import { explain } from '../../parts/wording.js';

/** Why a game cannot start with these options; nothing if it can. */
export async function faultOfOptions(plugin: Plugin, options: GivenOptions): Promise<string> {
  try {
    readOptions<GivenOptions>(plugin.manifest.options ?? {}, options);
    // Only the rules know which options clash. The defaults do not, so they need no rules to load.
    if (Object.keys(options).length) await checkerFor(plugin)?.checkOptions(options);
    return '';
  } catch (error) {
    return explain(error);
  }
}

/** The verdict on the latest options that it was given. */
export class OptionCheck {
  /** It is the fault of earlier options until `settled`. */
  fault = '';
  settled = false;
  readonly #host: ReactiveControllerHost;
  #latest?: { plugin: Plugin; options: GivenOptions; fault: Promise<string> };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  follow(plugin: Plugin, options: GivenOptions): void {
    if (plugin === this.#latest?.plugin && options === this.#latest.options) return;
    const asked = (this.#latest = { plugin, options, fault: faultOfOptions(plugin, options) });
    this.settled = false;
    void asked.fault.then((fault) => {
      if (asked !== this.#latest) return;
      Object.assign(this, { fault, settled: true });
      this.#host.requestUpdate();
    });
  }
}
