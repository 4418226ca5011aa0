import { Input, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { cubeWrap } from './cube.js';
import { readMap, walk } from './walk.js';
import Day from './index.js';

testExamples(Day);

const NETS = [
  ...['#|####|#', '#|####| #', '#|####|  #', '#|####|   #', ' #|####| #', ' #|####|  #'],
  ...['##| ###| #', '##| ###|  #', '##| ###|   #', '##| ##|  ##', '###|  ###'],
];

const drawn = (net) =>
  net
    .split('|')
    .flatMap((row) => Array(2).fill(row.replaceAll(' ', '  ').replaceAll('#', '..')))
    .join('\n');

test.each(NETS)('the net %j folds: each step can be undone, and three go round a corner', (net) => {
  const map = readMap(Input.from(drawn(net)));
  const wrap = cubeWrap(map);
  const poses = map.findAll('.').flatMap((at) => [0, 1, 2, 3].map((facing) => ({ at, facing })));
  const returning = (path) =>
    poses.filter(
      (pose) => String(Object.values(walk(map, path, wrap, pose))) === `${pose.at},${pose.facing}`,
    );
  expect(returning([3, 'R', 'R', 3, 'R', 'R'])).toHaveLength(96);
  expect(returning([8])).toHaveLength(96);
  expect(returning([1, 'R', 1, 'R', 1, 'R'])).toHaveLength(24);
});

test.each(['######', '###|###', '####|##', '#####'])('%j is no net', async (net) => {
  await expect(solve(Day, `${drawn(net)}\n\n1`, { part: 2 })).rejects.toThrow(/does not fold/);
});

test('a last move over an edge changes the facing, unless a wall is there', async () => {
  expect(await solve(Day, ' .\n....\n .\n\n1')).toEqual({ part1: '1008', part2: '2013' });
  expect(await solve(Day, ' .\n..#.\n .\n\n1')).toEqual({ part1: '1008', part2: '1008' });
});

test('a move of many laps ends at once', async () => {
  expect(await solve(Day, ' .\n....\n .\n\n4000000000001')).toEqual({ part1: '1008', part2: '2013' });
});

test('the top row has tiles, so a line of spaces above it is no row', async () => {
  for (const above of ['', '    \n'])
    expect(await solve(Day, `${above} ..\n ..\n\n1`, { part: 1 })).toEqual({ part1: '1012' });
});
