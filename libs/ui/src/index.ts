export { throwConfetti } from './confetti.js';
export { controlStyles } from './controls.styles.js';
export { startDownload } from './download.js';
export { icon, type IconNode } from './icon.js';
export { optionField, type Field } from './option-field.js';
export { beats, formatScore, formatTime } from './score.js';
export { prefersStillness } from './stillness.js';
export { tokens } from './tokens.styles.js';
export { allowTranslation } from './translated-text.js';
