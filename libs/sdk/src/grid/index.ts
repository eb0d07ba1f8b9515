export { coordinateStyles } from './coordinates.styles.js';
export { Grid, type Cell } from './grid.js';
export { gridStyles } from './grid.styles.js';
