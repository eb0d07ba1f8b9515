export { FANFARE, THUD, type Note } from './sound.js';
