// What the parts of a room's view are drawn from.
import { formatScore } from '#ui';
import type { ClientMessage, Member, RoomView, Shown } from '#protocol';
import type { ClientState } from '../client-state.js';

export interface Scene extends ClientState {
  room: RoomView;
  me: number;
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

const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

export const placeText = (place: number): string => `${place}${ENDINGS[ordinals.select(place)]}`;

export const scoreText = (shown: Shown): string =>
  shown.unit || shown.unfinished ? formatScore(shown) : `Score ${shown.score.toLocaleString()}`;

export const listOf = (names: string[]): string => new Intl.ListFormat('en').format(names);

export function rematchWishes({ room, me }: Scene): string {
  const keen = room.members.filter(({ id, wantsRematch }) => wantsRematch && id !== me);
  const names = listOf(keen.map(({ name }) => name));
  return names && `${names} ${keen.length > 1 ? 'want' : 'wants'} a rematch`;
}
