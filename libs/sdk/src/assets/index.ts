export { importScript } from './import-script.js';
export { Media } from './media.js';
export { OwnContent } from './own-content.js';
