// Every subject, so that a day needs one import. A bundle still holds only what it uses.
export * from './assembunny/index.js';
export * from './collections/index.js';
export * from './combinatorics/index.js';
export * from './device/index.js';
export * from './graphs/index.js';
export * from './grid/index.js';
export * from './intcode/index.js';
export * from './knot/index.js';
export * from './md5/index.js';
export * from './numbers/index.js';
export * from './points/index.js';
export * from './ranges/index.js';
export * from './search/index.js';
