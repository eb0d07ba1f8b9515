// What a client knows of its room. Each message gives the next state, and changes nothing.
import {
  refusedBy,
  type Racer,
  type Refused,
  type RoomView,
  type SeatMoment,
  type ServerMessage,
} from '#protocol';

export interface ClientState {
  /** `closed` lasts until the player asks again. */
  link: 'connecting' | 'online' | 'reconnecting' | 'closed';
  /** Why it is closed. */
  problem?: Refused;
  /** What the room last refused. */
  refusal?: Refused;
  game?: string;
  me?: number;
  room?: RoomView;
  /** The instant at which the round's game time was zero. */
  zero: number;
  /** Of the match that this client is shown. */
  turn?: Pick<SeatMoment, 'status' | 'deadlines'>;
  racers: ReadonlyMap<number, Racer>;
}

export const FIRST_STATE: ClientState = { link: 'connecting', zero: 0, racers: new Map() };

export function afterMessage(state: ClientState, message: ServerMessage): ClientState {
  switch (message.type) {
    case 'welcome':
      return { ...state, me: message.member, link: 'online', problem: undefined };
    case 'room': {
      const { room } = message;
      const next = { ...state, room, zero: performance.now() - (room.round?.time ?? 0) };
      const sameRound = room.round?.id === state.room?.round?.id;
      return sameRound ? next : { ...next, turn: undefined, refusal: undefined, racers: new Map() };
    }
    case 'match':
    case 'step':
      return { ...state, turn: { status: message.status, deadlines: message.deadlines } };
    case 'stream':
      return { ...state, turn: { status: { turn: 0, scores: [], over: false } } };
    case 'standings':
      return {
        ...state,
        racers: new Map([
          ...state.racers,
          ...message.racers.map((racer) => [racer.member, racer] as const),
        ]),
      };
    case 'refused':
      return { ...state, refusal: refusedBy(message) };
    case 'closed':
      return { ...state, link: 'closed', problem: refusedBy(message) };
    default:
      return state;
  }
}
