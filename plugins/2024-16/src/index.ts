// Reindeer Maze: https://adventofcode.com/2024/day/16
// Dijkstra's search over poses, a tile and a facing, keeps every best way into each. A turn is only worth making
// before a step, and turning back only at the start. One search answers both parts.
import { Solution, type Input } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { dijkstra, type SearchResult } from '@adventkit/lib/search';

export { generate } from './generate.js';

/** A pose is `4 * position + facing`. */
type Race = SearchResult<number>;

const WALL = code('#');
const EAST = 1;
/** The score for a step after each number of quarter turns clockwise. */
const SCORES = [1, 1001, 2001, 1001];
const BACK = 2;

export default class ReindeerMaze extends Solution<Race> {
  static parseOnce = true;

  parse(input: Input): Race {
    const maze = FlatGrid.read(input, '#.SE', { border: '#' });
    const race = search(maze);
    return race.cost === undefined ? maze.fail(maze.find('E'), 'no path leads from S to E') : race;
  }

  part1(race: Race): number {
    return race.cost!;
  }

  part2(race: Race): number {
    return new Set(race.bestStates().map((pose) => pose >> 2)).size;
  }
}

function search(maze: FlatGrid): Race {
  const { cells, steps } = maze;
  const start = 4 * maze.find('S') + EAST;
  const end = maze.find('E');
  return dijkstra({
    starts: [start],
    size: 4 * cells.length,
    allPaths: true,
    isGoal: (pose) => pose >> 2 === end,
    next: (pose, reach) => {
      for (let turns = 0; turns < 4; turns++) {
        const facing = (pose + turns) & 3;
        const to = (pose >> 2) + steps[facing]!;
        if (cells[to] !== WALL && (turns !== BACK || pose === start)) reach(4 * to + facing, SCORES[turns]);
      }
    },
  });
}
