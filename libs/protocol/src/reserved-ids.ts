/** Owns what is played while nobody is signed in. It is no user, and is on no leaderboard. */
export const GUEST = 'guest';

/** In place of a game's id, for the settings that hold for all games. */
export const PORTAL = '';
