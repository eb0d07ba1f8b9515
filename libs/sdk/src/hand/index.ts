export { Hand, type HandCard } from './hand.js';
export { handStyles } from './hand.styles.js';
