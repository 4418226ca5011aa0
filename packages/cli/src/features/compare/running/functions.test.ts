import { functionsIn, isForWholeDay, isNamedAfter } from './functions.js';

test.each([
  [
    1,
    'part1 partOne solve_part_1 runPart1 solvePuzzle1 day03A day3_1 p1 first_star solve1 Run1 part_1_solution',
  ],
  [2, 'part_two part2 partB day03B star2 second'],
  [undefined, 'day1 day12 step1 part12 parse_data firstDigit'],
])('the functions of part %s include %s', (part, names) => {
  const functions = functionsIn(
    names
      .split(' ')
      .map((name) => `${name} 1 1\n`)
      .join(''),
  );
  const parts = functions.map((each) => ([1, 2] as const).find((other) => isNamedAfter(other, each)));
  expect(parts).toEqual(names.split(' ').map(() => part));
});

test('a function counts for the whole day by its name', () => {
  const names = ['main', 'run_both', 'solveBoth', 'Day().solve', 'both_ends', 'solve_row'];
  expect(names.filter((name) => isForWholeDay({ name }))).toEqual(names.slice(0, 4));
});

test('a part gets the numbers with which its owner calls it', () => {
  const tests = `part1(example, 10); expect(part1(read('in.txt'), 2_000_000)); part1(example, 10, 3); walk(map, 4)`;
  expect(functionsIn('part1 2 1\nwalk 2 1\n', tests)).toMatchObject([
    { name: 'part1', numberLists: [[2000000], [10]] },
  ]);
});

test('a test, and a function that needs two arguments, are not called', () => {
  expect(functionsIn('test_part1 0 0\r\npart1 2 1\r\npart2 1 1 part\r\nmain 0 0\r\n')).toEqual([
    { name: 'main', needsInput: false, takesInput: false, takesPart: false },
  ]);
});
