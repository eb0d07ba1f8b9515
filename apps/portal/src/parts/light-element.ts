import { LitElement } from 'lit';

/** An element that draws into the page itself, under the page's style sheet. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
