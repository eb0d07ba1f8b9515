// The API, and the one table of who may do what. The server enforces it, the client takes its
// types from it, and the OpenAPI document is made of it.
import { LIMITS } from 'parlour/core';
import * as v from 'valibot';
import { ROOM_LIMITS } from '../online/limits.js';
import { LARGEST_PLUGIN } from '../plugins/manifest.js';
import { number } from '../values.js';
import {
  ADMINS,
  ANYONE,
  ITS_TEACHER,
  OWNER,
  OWNER_OR_ADMIN,
  OWNER_OR_TEACHER,
  SIGNED_IN,
  STAFF,
  type Access,
} from './access.js';
import * as s from './schemas.js';

export interface Route {
  about: string;
  access: Access;
  query?: v.GenericSchema;
  /** `bytes` is a file, as `application/octet-stream`. */
  body?: v.GenericSchema | 'bytes';
  /** Without one, the answer is 204. */
  answer?: v.GenericSchema | 'bytes';
  /** The largest body in bytes, if not `DEFAULT_LIMITS.size`. */
  size?: number;
  /** Requests a minute from one user, or from one address with nobody signed in. */
  rate?: number;
  /** Each kB of its body counts as one more request, since it is stored. */
  sizeCounts?: true;
  /** Other sites' pages may call it. It takes no cookie. */
  forSites?: true;
}

export const DEFAULT_LIMITS = { size: 16_000, rate: 3000 };

/** The most people in one class list. */
export const LONGEST_LIST = 5000;

/** A record at its limit, with what goes around it. */
const RECORD_SIZE = LIMITS.size + 500_000;
const LIST_SIZE = 5_000_000;

// An admin does these for anyone, and a teacher for a class.
const matches = {
  about:
    'Finds the account that each person in a class list has, or the username that they would get.',
  body: v.object({ people: s.listOf(s.person, LONGEST_LIST) }),
  answer: v.array(s.personMatch),
  size: LIST_SIZE,
  rate: 600,
};
const imports = {
  about:
    'Adds the people of a class list, all or nothing. `known` are those with an account and a password.',
  body: v.object({
    users: s.listOf(s.importedUser, LONGEST_LIST),
    known: s.listOf(s.id, LONGEST_LIST),
  }),
  answer: s.imported,
  size: LIST_SIZE,
  rate: 60,
};
const passwords = {
  about: 'Gives users new passwords, all or nothing, and ends their sessions.',
  body: v.object({ users: s.listOf(s.newPassword, LONGEST_LIST) }),
  size: LIST_SIZE,
  rate: 120,
};

// The portal and a site's page both do these.
const makeRoom = {
  about:
    'Makes a room, or with `quick` finds one that waits. The first to take a seat is its maker.',
  access: ANYONE,
  body: s.newRoom,
  answer: v.object({ code: s.text }),
  size: ROOM_LIMITS.options,
  sizeCounts: true,
} as const;
const takeSeat = {
  about: 'Gives a place in a room, or the same one again, and a reservation for its socket.',
  access: ANYONE,
  body: s.seatRequest,
  answer: v.object({ code: s.text, game: s.id, reservation: s.reservation }),
  rate: 12_000,
};

/** Each feature's routes, by method and path under `/api/v1`. */
export const FEATURES = {
  accounts: {
    'POST /sessions': {
      about: 'Signs in, and sets the cookie.',
      access: ANYONE,
      body: s.credentials,
      answer: s.session,
      // Far above what one guesser can spend, since a whole school has one address.
      rate: 100_000,
    },
    'DELETE /sessions/current': { about: 'Signs out.', access: ANYONE },
    'GET /sign-up-policy': {
      about: 'Says who may sign up, and whether the first admin has yet to be made.',
      access: ANYONE,
      answer: v.object({ policy: s.signUpPolicy, needsAdmin: v.boolean() }),
    },
    'PUT /sign-up-policy': {
      about: 'Opens sign-up to all, to those with a class code, or to nobody.',
      access: ADMINS,
      body: v.object({ policy: s.signUpPolicy }),
    },
    'POST /sign-ups': {
      about: 'Makes a user and signs them in.',
      access: ANYONE,
      body: v.object({ ...v.omit(s.newUser, ['role']).entries, classCode: v.optional(s.text) }),
      answer: s.session,
      rate: 1200,
    },
    'POST /first-admin': {
      about: 'Makes `admin`, with the token of the link that the server printed.',
      access: ANYONE,
      body: v.object({ token: s.text, password: s.typed }),
      answer: s.session,
      rate: 30,
    },
    'PUT /me/profile': { about: 'Changes your profile.', access: SIGNED_IN, body: s.profile },
    'PUT /me/password': {
      about: 'Changes your password, ends all your sessions, and starts a new one.',
      access: SIGNED_IN,
      body: v.object({ current: s.typed, password: s.typed }),
      answer: s.session,
      rate: 30,
    },
  },

  users: {
    'GET /users': {
      about: 'Lists users, with their best scores on a board.',
      access: ADMINS,
      query: v.object({
        search: v.optional(s.text, ''),
        game: v.optional(s.text, ''),
        board: v.optional(s.text, ''),
        sort: v.optional(v.picklist(['ascending', 'descending'])),
        page: s.pageNumber,
        limit: v.optional(s.whole(1, 1000), 100),
      }),
      answer: s.pageOf(s.listedUser),
    },
    'POST /users': { about: 'Adds a user.', access: ADMINS, body: s.newUser, answer: s.account },
    'PATCH /users/:userId': {
      about: 'Changes a user’s role, profile or password.',
      access: ADMINS,
      body: v.partial(v.omit(s.newUser, ['username'])),
    },
    'DELETE /users/:userId': {
      about: 'Deletes a user with all that is theirs.',
      access: OWNER_OR_ADMIN,
    },
    'GET /users/:userId/holdings': {
      about: 'Counts what would go with a user.',
      access: OWNER_OR_ADMIN,
      answer: v.object({ scores: number, savedGames: number }),
    },
  },

  classes: {
    'POST /me/classes': {
      about: 'Joins the class with this code.',
      access: { user: 'any' },
      body: v.object({ classCode: s.text }),
      rate: 30,
    },
    'GET /classes': {
      about: 'Lists the classes that you teach or are in. An admin gets all.',
      access: SIGNED_IN,
      answer: v.array(s.schoolClass),
    },
    'POST /classes': {
      about: 'Makes a class.',
      access: STAFF,
      body: v.object({ name: s.name }),
      answer: s.schoolClass,
      rate: 120,
    },
    'PATCH /classes/:classId': {
      about: 'Renames a class, or gives it a new code.',
      access: ITS_TEACHER,
      body: v.object({ name: v.optional(s.name), newCode: v.optional(v.boolean()) }),
    },
    'DELETE /classes/:classId': {
      about: 'Deletes a class. Its pupils keep their accounts.',
      access: ITS_TEACHER,
    },
    'GET /classes/:classId/pupils': {
      about: 'Lists a class’s pupils.',
      access: ITS_TEACHER,
      answer: v.array(
        v.object({
          id: s.id,
          username: s.text,
          name: s.text,
          hasPassword: v.boolean(),
          plays: number,
        }),
      ),
    },
    'DELETE /classes/:classId/pupils/:pupilId': {
      about: 'Takes a pupil out of a class.',
      access: ITS_TEACHER,
    },
    'GET /classes/:classId/scores': {
      about: 'Lists the scores of a class, or of one of its pupils, latest first.',
      access: ITS_TEACHER,
      query: v.object({ pupil: v.optional(s.text), page: s.pageNumber }),
      answer: s.pageOf(s.namedScore),
    },
  },

  classLists: {
    'POST /users/matches': { ...matches, access: ADMINS },
    'POST /users/imports': { ...imports, access: ADMINS },
    'POST /users/passwords': { ...passwords, access: ADMINS },
    'POST /users/password-checks': {
      about: 'Gives those of these salts that their user’s password still has.',
      access: STAFF,
      body: v.object({ users: s.listOf(s.salted, 4 * LONGEST_LIST) }),
      answer: v.array(s.id),
      size: LIST_SIZE,
    },
    'POST /classes/:classId/matches': { ...matches, access: ITS_TEACHER },
    'POST /classes/:classId/imports': { ...imports, access: ITS_TEACHER },
    'POST /classes/:classId/passwords': { ...passwords, access: ITS_TEACHER },
  },

  playerData: {
    'GET /me/export': {
      about: 'Gives your results file, or with `everything` all your data.',
      access: SIGNED_IN,
      query: v.object({ everything: v.optional(s.text) }),
      answer: 'bytes',
      rate: 5,
    },
    'GET /me/data': {
      about: 'Gives what a device keeps a copy of. `scores` and `latest` say which scores it has.',
      access: SIGNED_IN,
      query: v.object({
        scores: v.optional(s.whole(0, 1e9)),
        latest: v.optional(s.whole(0, 8e15)),
      }),
      answer: s.playerData,
      rate: 300,
    },
    'PUT /me/kept': {
      about: 'Keeps a game’s settings or progress, unless later ones are there.',
      access: SIGNED_IN,
      body: v.object({ ...s.kept.entries, age: s.age }),
      size: 420_000,
      sizeCounts: true,
    },
    'PUT /me/rounds': {
      about:
        'Saves a round, or with null empties its slot. Where the slot holds another device’s save and that is not `base`, the longer save of one round wins, and of two rounds the later.',
      access: SIGNED_IN,
      body: v.object({
        ...s.slot.entries,
        round: v.nullable(s.round),
        version: v.pipe(s.id, v.description('The device’s id, a space, and anything new.')),
        base: v.optional(s.id),
        age: s.age,
      }),
      answer: v.object({ saved: v.boolean() }),
      size: 2 * RECORD_SIZE,
      rate: 12_000,
      sizeCounts: true,
    },
    'GET /me/rounds/:key': {
      about: 'Gives one of your saved rounds.',
      access: SIGNED_IN,
      answer: v.object({ ...s.roundHead.entries, ...s.round.entries }),
    },
    'PUT /me/daily-tries': {
      about: 'Notes your first try at a daily game, unless one is noted.',
      access: SIGNED_IN,
      body: v.omit(s.dailyTry, ['finished']),
    },
  },

  scores: {
    'POST /scores': {
      about:
        'Keeps a score, by the server’s own replay of its record. A game without rules gives `score` instead. The same id again adds nothing.',
      access: SIGNED_IN,
      body: v.object({
        id: s.id,
        game: s.id,
        record: v.optional(s.record),
        score: v.optional(number),
      }),
      answer: s.score,
      size: RECORD_SIZE,
      rate: 12_000,
      sizeCounts: true,
    },
    'GET /scores': {
      about: 'Lists everyone’s scores in the order of their ids, 1,000 at a time.',
      access: ADMINS,
      query: v.object({ after: v.optional(s.text, '') }),
      answer: v.array(s.namedScore),
    },
    'GET /scores/:scoreId/record': {
      about: 'Gives a score’s record.',
      access: OWNER_OR_TEACHER,
      answer: s.record,
      rate: 300,
    },
    'PUT /scores/:scoreId/pin': {
      about: 'Pins a score, or lets it go.',
      access: OWNER,
      body: v.object({ pinned: v.boolean() }),
    },
  },

  leaderboards: {
    'GET /leaderboards/:game': {
      about: 'Lists a game’s boards.',
      access: SIGNED_IN,
      answer: v.array(s.board),
    },
    'GET /leaderboards/:game/:board': {
      about:
        'Gives each player’s best, from the rank after `after`, and your own row. `class` is the id of one of your classes.',
      access: SIGNED_IN,
      query: v.object({
        limit: v.optional(s.whole(1, 100), 20),
        after: v.optional(s.whole(0, 1e9), 0),
        class: v.optional(s.text),
      }),
      answer: v.object({ rows: v.array(s.place), more: v.boolean(), own: v.optional(s.place) }),
    },
  },

  plugins: {
    'GET /plugins': {
      about: 'Lists the installed plugins. Only an admin is told their sources.',
      access: ANYONE,
      answer: v.array(s.plugin),
      rate: 12_000,
    },
    'PUT /plugins/:pluginId': {
      about: 'Installs or replaces a plugin whose files have been uploaded.',
      access: ADMINS,
      body: v.object({ manifest: v.unknown(), source: v.pipe(s.typed, v.maxLength(2000)) }),
      size: 1_100_000,
    },
    'PATCH /plugins/:pluginId': {
      about: 'Puts a plugin on the shelf, or takes it off.',
      access: ADMINS,
      body: v.object({ enabled: v.boolean() }),
    },
    'DELETE /plugins/:pluginId': {
      about: 'Removes a plugin. With `scores=delete`, its scores, settings and saved games go too.',
      access: ADMINS,
      query: v.object({ scores: v.optional(v.picklist(['keep', 'delete']), 'keep') }),
    },
    'POST /plugin-files': {
      about: 'Uploads a file for a plugin, which its manifest then names by its hash.',
      access: ADMINS,
      body: 'bytes',
      answer: v.object({ hash: s.text }),
      size: LARGEST_PLUGIN,
      rate: 60_000,
    },
    'GET /plugins/:pluginId/file': {
      about: 'Gives one of a plugin’s files, as a download.',
      access: ANYONE,
      query: v.object({ path: s.text }),
      answer: 'bytes',
      rate: 120_000,
    },
  },

  sites: {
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
      about: 'Gives each nickname’s best of the last 24 hours, the last 7 days or all time.',
      access: ANYONE,
      forSites: true,
      query: v.object({
        period: v.optional(s.period, 'all'),
        limit: v.optional(s.whole(1, 100), 10),
      }),
      answer: s.siteBoard,
      rate: 6000,
    },
  },

  online: {
    'POST /rooms': makeRoom,
    'POST /rooms/:code/seats': takeSeat,
    'POST /sites/:site/rooms': { ...makeRoom, forSites: true },
    'POST /sites/:site/rooms/:code/seats': { ...takeSeat, forSites: true },
    'GET /online-policy': {
      about: 'Says whether guests may play online.',
      access: ANYONE,
      answer: s.onlinePolicy,
    },
    'PUT /online-policy': {
      about: 'Opens online play to guests, or to accounts only.',
      access: ADMINS,
      body: s.onlinePolicy,
    },
    'GET /me/outcomes/:game': {
      about: 'Counts your wins, draws and losses at a game’s tables.',
      access: SIGNED_IN,
      answer: s.outcomes,
    },
  },

  backups: {
    'GET /backup': {
      about: 'Gives a backup of everything.',
      access: ADMINS,
      answer: 'bytes',
      rate: 10,
    },
    'POST /portal-imports': {
      about: 'Adds what a static portal’s backup holds. The same again adds nothing.',
      access: ADMINS,
      body: 'bytes',
      answer: s.broughtOver,
      size: 200_000_000,
      rate: 120,
    },
  },
} satisfies Record<string, Record<string, Route>>;

export const ROUTES = {
  ...FEATURES.accounts,
  ...FEATURES.users,
  ...FEATURES.classes,
  ...FEATURES.classLists,
  ...FEATURES.playerData,
  ...FEATURES.scores,
  ...FEATURES.leaderboards,
  ...FEATURES.plugins,
  ...FEATURES.sites,
  ...FEATURES.online,
  ...FEATURES.backups,
};

export type RouteName = keyof typeof ROUTES;

type ParamsIn<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Later}`
    ? Name | ParamsIn<Later>
    : Rest
  : never;

export type Params<Name extends RouteName> = Record<ParamsIn<Name>, string>;

/** A route's query, body or answer, as it is sent (`input`) or once it is checked (`output`). */
export type Part<
  Name extends RouteName,
  Key extends 'query' | 'body' | 'answer',
  Side extends 'input' | 'output' = 'output',
> =
  (typeof ROUTES)[Name] extends Record<Key, infer Schema>
    ? Schema extends v.GenericSchema
      ? Side extends 'input'
        ? v.InferInput<Schema>
        : v.InferOutput<Schema>
      : Blob
    : void;
