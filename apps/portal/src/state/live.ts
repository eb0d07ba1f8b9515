import { watch } from '#store';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { post, report } from './notices.js';

/** The answer to a query of the store, kept up as the data changes in any tab. */
export class Live<Answer> implements ReactiveController {
  value?: Answer;
  /** Whether an answer, or a failure, has come. */
  settled = false;
  failed = false;
  readonly #host: ReactiveControllerHost;
  readonly #query: () => Promise<Answer>;
  readonly #inputs: () => unknown;
  #asked?: string;
  #stop?: () => void;

  /** The query is asked anew when what `inputs` gives is different as JSON. */
  constructor(
    host: ReactiveControllerHost,
    query: () => Promise<Answer>,
    inputs: () => unknown = () => 0,
  ) {
    this.#host = host;
    this.#query = query;
    this.#inputs = inputs;
    host.addController(this);
  }

  hostUpdate(): void {
    const asked = JSON.stringify([this.#inputs()]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#stop?.();
    this.#stop = watch(
      this.#query,
      (value) => {
        if (this.failed) post('failure');
        this.#settle(value, false);
      },
      (error) => {
        // A screen for admins is about to go, since its user has signed out.
        if ((error as { code?: string }).code !== 'forbidden') report(error);
        this.#settle(this.value, true);
      },
    );
  }

  hostDisconnected(): void {
    this.#stop?.();
  }

  #settle(value: Answer | undefined, failed: boolean): void {
    Object.assign(this, { value, failed, settled: true });
    this.#host.requestUpdate();
  }
}
