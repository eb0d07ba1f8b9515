import * as v from 'valibot';
import { number } from '../../values.js';
import { ADMINS, ANYONE } from '../access.js';
import { RECORD_SIZE, type Routes } from '../route.js';
import * as s from '../schemas.js';

export const sites = {
  'GET /sites': { about: 'Lists the sites.', access: ADMINS, answer: v.array(s.site) },
  'PUT /sites/:site': {
    about: 'Adds a site, or changes it.',
    access: ADMINS,
    body: v.omit(s.site, ['id']),
  },
  'DELETE /sites/:site': { about: 'Deletes a site with its scores.', access: ADMINS },
  'GET /sites/:site/scores': {
    about: 'Lists a site’s scores, latest first.',
    access: ADMINS,
    query: v.object({ search: v.optional(s.text, ''), page: s.pageNumber }),
    answer: s.pageOf(s.siteRow),
  },
  'DELETE /sites/:site/scores/:rowId': { about: 'Removes a site’s score.', access: ADMINS },
  'POST /sites/:site/scores': {
    about:
      'Posts a ranked result under a nickname, from one of the site’s origins. The same game again adds nothing.',
    access: ANYONE,
    forSites: true,
    body: v.object({ nickname: s.typed, game: s.id, record: s.record }),
    answer: v.object({ board: s.text, score: number, rank: number }),
    size: RECORD_SIZE,
    rate: 6000,
    sizeCounts: true,
  },
  'GET /sites/:site/leaderboards/:game/:board': {
    about:
      'Gives each nickname’s best of the last 24 hours, the last 7 days or all time. With `lang`, it adds the game’s `words` for the board’s name and unit.',
    access: ANYONE,
    forSites: true,
    query: v.object({
      period: v.optional(s.period, 'all'),
      limit: v.optional(s.whole(1, 100), 10),
      lang: v.optional(s.text),
    }),
    answer: s.siteBoard,
    rate: 6000,
  },
} satisfies Routes;
