import * as v from 'valibot';
import { ADMINS, ANYONE, SIGNED_IN } from '../access.js';
import type { Routes } from '../route.js';
import * as s from '../schemas.js';

export const accounts = {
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
} satisfies Routes;
