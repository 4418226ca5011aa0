import { loadBundle } from '../../code-cache.js';
import type * as Solver from './main.js';

const bundle = loadBundle<typeof Solver>('solver');
bundle.exports.main(bundle.saveCache);
