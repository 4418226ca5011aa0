import fc from 'fast-check';
import { knotHash, tieKnots } from './index.js';

test('knots are those of reversing mark by mark', () => {
  const rings = fc
    .integer({ min: 1, max: 256 })
    .chain((size) => fc.tuple(fc.constant(size), fc.array(fc.nat(size))));
  const property = fc.property(rings, ([size, lengths]) => {
    const ring = Array.from({ length: size }, (_, mark) => mark);
    let start = 0;
    [...lengths, ...lengths].forEach((length, skip) => {
      const old = [...ring];
      for (let i = 0; i < length; i++) ring[(start + i) % size] = old[(start + length - 1 - i) % size];
      start += length + skip;
    });
    expect(tieKnots(lengths, size, 2).join()).toBe(ring.join());
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  ['', 'a2582a3a0e66e6e86e3812dcb672a272'],
  ['1,2,3', '3efbe78a8d82f29979031a4aa0b16a9d'],
])('the hash of "%s"', (text, hash) => {
  expect(Buffer.from(knotHash(text)).toString('hex')).toBe(hash);
});

test('what does not fit is refused', () => {
  expect(() => tieKnots([6], 5)).toThrow(/length of 6/);
  expect(() => tieKnots([], 257)).toThrow(/not 257/);
});
