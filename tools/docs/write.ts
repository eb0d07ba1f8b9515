import { writeFileSync } from 'node:fs';
import { REFERENCE, referencePage } from './reference.js';
import { SDK_REFERENCE, sdkPage } from './sdk.js';
import { WORDS, wordsPage } from './words.js';

writeFileSync(REFERENCE, await referencePage());
writeFileSync(SDK_REFERENCE, await sdkPage());
writeFileSync(WORDS, await wordsPage());
