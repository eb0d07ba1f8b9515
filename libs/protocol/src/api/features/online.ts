import * as v from 'valibot';
import { ROOM_LIMITS } from '../../online/limits.js';
import { ADMINS, ANYONE, SIGNED_IN } from '../access.js';
import type { Routes } from '../route.js';
import * as s from '../schemas.js';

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

export const online = {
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
} satisfies Routes;
