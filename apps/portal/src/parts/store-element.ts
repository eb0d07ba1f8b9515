import type { Store } from '#store';
import { consume, createContext } from '@lit/context';
import { LightElement } from './light-element.js';

export const storeContext = createContext<Store>(Symbol('store'));

/** An element that is given the store by the shell around it. It has it from its first update on. */
export class StoreElement extends LightElement {
  @consume({ context: storeContext }) protected readonly store!: Store;
}
