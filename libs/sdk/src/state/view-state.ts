import type { ReactiveControllerHost } from 'lit';

/** A value that belongs to a view alone, such as the selected piece. Setting it draws the game again. */
export class ViewState<Value> {
  readonly #host: ReactiveControllerHost;
  #value: Value;

  constructor(host: ReactiveControllerHost, value: Value) {
    this.#host = host;
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    if (value === this.#value) return;
    this.#value = value;
    this.#host.requestUpdate();
  }
}
