export { code } from './code.js';
export { FlatGrid, OUTSIDE, type FlatGridOptions, type Regions } from './flat-grid.js';
export { Grid } from './grid.js';
export { randomMaze } from './maze.js';
export { UNREACHED } from './spread.js';
