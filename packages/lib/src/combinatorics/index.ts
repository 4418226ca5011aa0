export { cartesian, sequences } from './cartesian.js';
export { permutations } from './permutations.js';
export { combinations, pairs, subsets } from './selections.js';
export type { Generated, Sequence } from './sequence.js';
export { splits } from './splits.js';
