// What the portal's room screen and the conformance suite build on.
export { portalHeaders } from './entrance.js';
export { ParlourRoom, type RoomPage } from './view/parlour-room.js';
export { followLine } from './match/follow-line.js';
