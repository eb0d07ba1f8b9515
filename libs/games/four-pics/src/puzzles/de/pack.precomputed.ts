import type { BuiltInPack } from '../../rules/pack.js';
import { packIn } from '../pack-in-language.js';
import { DESCRIPTIONS } from './descriptions.js';
import { EDITIONS } from './editions.js';
import { EASY, HARD, MEDIUM } from './rows.js';

export const content: BuiltInPack = packIn('de', [EASY, MEDIUM, HARD], DESCRIPTIONS, EDITIONS);
