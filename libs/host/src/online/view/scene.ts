// What the parts of a room's view are drawn from.
import { formatScore } from '#ui';
import type { ClientMessage, Member, RoomView, Shown } from '#protocol';
import type { Language, Translate } from 'parlour/core';
import type { ClientState } from '../client-state.js';

export interface Scene extends ClientState {
  room: RoomView;
  me: number;
  language: Language;
  t: Translate;
  /** For the game's own texts: its leaderboards' names and its units. */
  inGameWords: Translate;
  /** The game's name. */
  title: string;
  /** The address by which others join. */
  address: string;
  /** Game time now. */
  time: number;
  send(message: ClientMessage): void;
  leave(): void;
}

export const isRace = ({ room }: Scene): boolean => room.seats === 1;
export const leads = ({ room, me }: Scene): boolean => room.lead === me;
export const plays = ({ room, me }: Scene): boolean => room.players.includes(me);

export const memberOf = ({ room }: Scene, id: number): Member =>
  room.members.find((member) => member.id === id) ?? { id, name: '' };

/** `4:05`, rounded up. */
export function clockText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const numberText = ({ language }: Scene, number: number): string =>
  number.toLocaleString(language.locale);

export const scoreText = ({ t, inGameWords }: Scene, shown: Shown): string =>
  shown.unit || shown.unfinished
    ? formatScore(shown, { t: inGameWords })
    : t('Score {score, number}', { score: shown.score });

export const playersText = ({ t, room }: Scene): string =>
  t('{count, plural, one {# player} other {# players}}', { count: room.players.length });

export function rematchWishes({ room, me, t, language }: Scene): string {
  const keen = room.members.filter(({ id, wantsRematch }) => wantsRematch && id !== me);
  const names = keen.map(({ name }) => name);
  if (names.length > 1) return t('{names} want a rematch', { names: language.list(names) });
  return names.length ? t('{name} wants a rematch', { name: names[0] }) : '';
}
