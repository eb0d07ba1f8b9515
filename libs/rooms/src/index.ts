export { ROOM_TIMES, type RoomPorts, type RoomTimes } from './ports.js';
export {
  askHere,
  createReferee,
  type AskReferee,
  type Description,
  type Referee,
} from './referee/referee.js';
export { Room } from './room.js';
export {
  newRoomState,
  type RoomChange,
  type RoomState,
  type RoundResults,
  type StoredRoom,
  type Visitor,
} from './state.js';
