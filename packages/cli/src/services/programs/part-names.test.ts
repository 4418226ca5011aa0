import { partNamedBy } from './part-names.js';

test.each([
  ['day7/part2.py', 2],
  ['7a.py', 1],
  ['07/solution_2.py', 2],
  ['day07/day072.cpp', 2],
  ['day_7/part_1b.py', 1],
  ['day7_puzzle2.py', 2],
  ['7/second.rb', 2],
  ['d7t1.py', 1],
  ['AoC_Day7_p2x.c', 2],
  ['d7/2/main.go', 2],
  ['7/solve_a.py', 1],
  ['07/02.cpp', 2],
  ['Day07/part01.py', 1],
  ['day7_first_part.js', 1],
  ['day07/ex02.py', 2],
  ['7.1-Bags/main.py', 1],
  ['day_07_2/src/main.rs', 2],
  ['day07/day07b-regex.rb', 2],
  ['2023/07/two.py', 2],
  ['7_day/1_solution.js', 1],
  ['day07/solve2-v3.c', 2],
  ['2017/two.py', undefined],
  ['dec07/dec07-02.py', 2],
  ['2020-07-02.py', undefined],
  ['07-a-tower/main.py', undefined],
  ['2020-07-1/main.py', undefined],
  ['17.1-Bags/main.py', undefined],
  ['day7.py', undefined],
  ['7/v2.mjs', undefined],
  ['07/v02.py', undefined],
  ['07/try02.py', undefined],
  ['2021.py', undefined],
  ['day172.py', undefined],
])('on day 7, %s is named after part %s', (path, part) => {
  expect(partNamedBy(path, 7)).toBe(part);
});

test('the day’s own number is not a part', () => {
  expect(partNamedBy('2021/day_2.py', 2)).toBeUndefined();
  expect(partNamedBy('21/02.py', 2)).toBeUndefined();
  expect(partNamedBy('day02/2_solution.js', 2)).toBeUndefined();
});
