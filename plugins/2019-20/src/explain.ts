import { working, type Show } from '@adventkit/core';
import { breadthFirst, code, FlatGrid, windows } from '@adventkit/lib';
import { labelsOf, readMaze } from './donut.js';
import Day from './index.js';

type State = [tile: number, level: number];

/** `levelAfter` gives the level beyond a portal, or `undefined` if that portal is shut. */
export function walk(
  maze: FlatGrid,
  show: Show,
  levelAfter: (level: number, isOuter: boolean) => number | undefined,
): number {
  const labels = new Map(labelsOf(maze).map((label) => [label.tile, label]));
  const tilesOf = (name: string): number[] =>
    [...labels.keys()].filter((tile) => labels.get(tile)!.name === name);
  const [start, end] = [tilesOf('AA')[0]!, tilesOf('ZZ')[0]!];
  const search = breadthFirst<State>({
    starts: [[start, 0]],
    isGoal: ([tile, level]) => tile === end && level === 0,
    next: ([tile, level], reach) => {
      for (const step of maze.steps) if (maze.cells[tile + step] === code('.')) reach([tile + step, level]);
      const label = labels.get(tile);
      const beyond = label && levelAfter(level, label.isOuter);
      if (beyond !== undefined)
        for (const twin of tilesOf(label!.name)) if (twin !== tile) reach([twin, beyond]);
    },
  });
  const path = search.path();
  show.map('The tiles on a shortest route', maze, { o: path.map(([tile]) => maze.pointAt(tile)) });
  for (const [index, [[from], [to, level]]] of windows(path, 2).entries()) {
    if (maze.steps.includes(to - from)) continue;
    const { name, isOuter } = labels.get(from)!;
    show.row({
      step: index + 1,
      portal: name,
      edge: isOuter ? 'outer' : 'inner',
      to: maze.pointAt(to),
      level,
    });
  }
  show.note(`The route reaches ZZ at step ${search.cost}.`);
  return search.cost!;
}

export default working(Day, {
  parse: readMaze,
  part1: (maze, show) => walk(maze, show, () => 0),
  part2: (maze, show) =>
    walk(maze, show, (level, isOuter) => (!isOuter ? level + 1 : level > 0 ? level - 1 : undefined)),
});
