import { boardInSet, type Try } from '#sets';
import { languageOf } from '../../state/language.js';

/** The name of the leaderboard that a try is on, in its game's words. */
export const boardOfTry = (one: Try): string => languageOf(one.game).t(boardInSet(one));
