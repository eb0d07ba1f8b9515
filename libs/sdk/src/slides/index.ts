export { Slides } from './slides.js';
