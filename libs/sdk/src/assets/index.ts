export { importScript } from './import-script.js';
export { saveFile } from './save-file.js';
