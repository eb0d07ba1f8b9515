import type { BuiltInPack } from '../rules/pack.js';
import english from './built-in.js';
import { content as de } from './de/pack.precomputed.js';
import { content as es } from './es/pack.precomputed.js';
import { content as fr } from './fr/pack.precomputed.js';

/** What the rules deal from and check against. An element loads just one language's pack. */
const allLanguages: BuiltInPack = { ...english, languages: { es, fr, de } };

export default allLanguages;
