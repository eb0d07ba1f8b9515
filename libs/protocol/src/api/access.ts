import type { Role } from '../accounts/fields.js';

/**
 * How far a role's right to a route goes. `own` is to the user, class, set or score that the address
 * names being their own; `taught` also takes in their pupils' usual games, and any try at their sets.
 */
export type Reach = 'any' | 'own' | 'taught';

/** A `visitor` is not signed in. A role that is left out is refused. */
export type Access = Partial<Record<Role | 'visitor', Reach>>;

export const ANYONE: Access = { visitor: 'any', user: 'any', teacher: 'any', admin: 'any' };
export const SIGNED_IN: Access = { user: 'any', teacher: 'any', admin: 'any' };
export const STAFF: Access = { teacher: 'any', admin: 'any' };
export const ADMINS: Access = { admin: 'any' };
export const OWNER: Access = { user: 'own', teacher: 'own', admin: 'own' };
export const OWNER_OR_ADMIN: Access = { user: 'own', teacher: 'own', admin: 'any' };
export const OWNER_OR_TEACHER: Access = { user: 'own', teacher: 'taught', admin: 'any' };
export const ITS_TEACHER: Access = { teacher: 'own', admin: 'any' };
export const ITS_MAKER: Access = { teacher: 'own', admin: 'own' };
