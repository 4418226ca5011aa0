import { usualJobs } from './jobs.js';

test('shipped days share the cores, and a day of one’s own runs alone', () => {
  const [shipped, own] = [{ shipped: true }, { shipped: false }];
  expect([1, 2, 16].map((cores) => usualJobs([shipped, shipped], cores))).toEqual([1, 2, 4]);
  expect(usualJobs([shipped, own], 16)).toBe(1);
});
