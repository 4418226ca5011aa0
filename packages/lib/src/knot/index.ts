export { knotHash, tieKnots } from './knot-hash.js';
