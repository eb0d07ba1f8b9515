import { writeFileSync } from 'node:fs';
import { REFERENCE, referencePage } from './reference.js';

writeFileSync(REFERENCE, await referencePage());
