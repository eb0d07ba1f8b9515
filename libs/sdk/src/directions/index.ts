export { Directions, type Direction } from './directions.js';
