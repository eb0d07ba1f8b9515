import { noChange, nothing, render, type ChildPart } from 'lit';
import {
  clearPart,
  getCommittedValue,
  isPrimitive,
  setCommittedValue,
} from 'lit/directive-helpers.js';

/** Lit has no hook for this, but keeps these two names the same in all its production builds. */
interface Internals {
  /** The part's end node. */
  _$AB: Node;
  /** Sets the part's value. */
  _$AI(this: ChildPart & Internals, value: unknown, parent?: unknown): void;
}

let allowed = false;

/**
 * Keeps Lit's templates changing on a page whose text nodes a translator replaces with elements.
 * Call it before the first render. It holds for every template that this copy of Lit draws.
 */
export function allowTranslation(): void {
  if (allowed) return;
  allowed = true;
  const parts = Object.getPrototypeOf(render(nothing, document.createElement('p'))) as Internals;
  const setValue = parts._$AI;
  parts._$AI = function (value, parent) {
    const end = this.endNode;
    // Lit takes the text after a part as its end, and fails once that has gone. A comment stays.
    if (end instanceof Text) end.before((this._$AB = new Comment()));
    const shown = getCommittedValue(this);
    const isText = isPrimitive(shown) && shown !== nothing;
    const changes = isPrimitive(value) && value !== shown && value !== noChange;
    // Lit would write the new text to whatever now follows the part's start.
    if (isText && changes && this.startNode!.nextSibling?.nodeType !== Node.TEXT_NODE) {
      clearPart(this);
      setCommittedValue(this, nothing);
    }
    setValue.call(this, value, parent);
  };
}
