export { PAPER } from './paper/content.js';
export { readSetFile, writeSetFile, type OpenedSetFile } from './set-file.js';
export { writeZip, type ZipContents } from './write-zip.js';
