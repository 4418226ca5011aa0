import { loadBundle } from './code-cache.js';
import type * as Solver from './main.js';

const bundle = loadBundle<typeof Solver>('solver');

/** A thread loads this file for the program alone. */
export const program = bundle.exports;
if (require.main === module) program.main(bundle.saveCache);
