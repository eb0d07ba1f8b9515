export { Adviser, adviserWords, type Advice } from './adviser.js';
