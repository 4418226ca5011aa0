export { Md5, type Search, type Series } from './md5.js';
export type { Hit } from './numbered.js';
