// A Long Walk: https://adventofcode.com/2023/day/23
// The maze shrinks to its junctions and the trails between them. The slopes leave few hikes, so part 1 tries them all.
// Part 2 takes or leaves one trail at a time, and keeps only the longest choice for each way that its loose ends pair
// up (`longestHike`). Both are exact for any maze, with no pruning. Only the speed needs junctions to be few.
import { Solution, type Input } from '@adventkit/core';
import { longestHike } from './longest-hike.js';
import { readPark, type Park } from './park.js';

export { generate } from './generate.js';

export default class ALongWalk extends Solution<Park> {
  static parseOnce = true;

  parse(input: Input): Park {
    return readPark(input);
  }

  part1({ map, exit, trails, goal }: Park): number {
    const isVisited = new Uint8Array(trails.length);
    const longestFrom = (junction: number): number => {
      if (junction === goal) return 0;
      let longest = -Infinity;
      isVisited[junction] = 1;
      for (const { to, length, isDownhill } of trails[junction]!) {
        if (isDownhill && !isVisited[to]) longest = Math.max(longest, length + longestFrom(to));
      }
      isVisited[junction] = 0;
      return longest;
    };
    const longest = longestFrom(0);
    return longest >= 0 ? longest : map.fail(exit, 'the slopes leave no way to here');
  }

  part2({ trails, goal }: Park): number {
    return longestHike(
      trails.flat().filter(({ from, to }) => from < to),
      0,
      goal,
    );
  }
}
