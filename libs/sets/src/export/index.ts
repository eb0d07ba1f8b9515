export { filesForSet } from './game-files.js';
export { hostWordsPath, writeHtmlFile, type PlayerParts } from './html-file.js';
export { escapeMarkup } from './markup.js';
export { PAPER, PAPER_SIDES } from './paper/content.js';
export { writePaper, type PaperOrder } from './paper/write-paper.js';
export { writeScormPackage } from './scorm-package.js';
export { readSetFile, writeSetFile, type OpenedSetFile } from './set-file.js';
export { packSet, unpackSet } from './set-link.js';
export { writeZip, type ZipContents } from './write-zip.js';
