export { importScript } from './import-script.js';
export { OwnContent } from './own-content.js';
