import type { CSSResult } from 'lit';

/** Adds styles to the page along with the screen that needs them, so that the first screen does not load them. */
export function adoptStyles({ styleSheet }: CSSResult): void {
  document.adoptedStyleSheets = [styleSheet!, ...document.adoptedStyleSheets];
}
