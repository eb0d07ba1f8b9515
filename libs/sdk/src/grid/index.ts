export { coordinateStyles } from './coordinates.styles.js';
export { Grid, type Cell } from './grid.js';
export { gridStyles } from './grid.styles.js';
export { Zoom, zoomWords } from './zoom.js';
export { zoomStyles } from './zoom.styles.js';
