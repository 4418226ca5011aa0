import { isWithinNoise, timingOf } from './statistics.js';

test('an outlier moves neither the median nor the quartiles', () => {
  expect(timingOf([300, 9999, 20, 100, 200])).toEqual({ medianNs: 200, q1Ns: 100, q3Ns: 300, samples: 5 });
});

test.each([
  [[100, 100, 100], [105, 105, 105], true],
  [[50, 100, 200], [100, 150, 300], true],
  [[99, 100, 101], [149, 150, 151], false],
])('%j against %j is noise: %p', (a, b, isNoise) => {
  expect([isWithinNoise(timingOf(a), timingOf(b)), isWithinNoise(timingOf(b), timingOf(a))]).toEqual([
    isNoise,
    isNoise,
  ]);
});
