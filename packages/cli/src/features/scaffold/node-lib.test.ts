import { withNodeLib } from './node-lib.js';

test.each([
  ['20.19.0', false, 'es2023'],
  ['22.3.0', false, 'es2024'],
  ['24.16.0', false, 'es2025'],
  ['24.16.0', true, 'esnext'],
])('Node %s, with a TypeScript of its own: %s, gets %s', (version, isOwn, lib) => {
  expect(JSON.parse(withNodeLib('{ "lib": ["es2023"] }', isOwn, version)).lib[0]).toBe(lib);
});
