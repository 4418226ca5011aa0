import { working, type Show } from '@adventkit/core';
import { Graph } from '@adventkit/lib';
import Day from './index.js';
import { isBig } from './paths.js';

/** Every way to finish a path. `spare` is how many more times a small cave may be entered again. */
function* pathsFrom(path: string[], caves: Graph, spare: number): Generator<string[], void> {
  if (path.at(-1) === 'end') yield path;
  else
    for (const cave of caves.neighboursOf(path.at(-1)!)) {
      const left = !isBig(cave) && path.includes(cave) ? spare - 1 : spare;
      if (cave !== 'start' && left >= 0) yield* pathsFrom([...path, cave], caves, left);
    }
}

function listPaths(caves: Graph, spare: number, show: Show): number {
  const paths: string[] = [];
  for (const path of pathsFrom(['start'], caves, spare))
    show.limit(paths.push(path.join()), 300_000, 'or more paths');
  show.note(`There are ${paths.length} paths.`);
  show.table(paths.sort().map((path) => ({ path })));
  return paths.length;
}

export default working(Day, {
  part1: (caves, show) => listPaths(caves, 0, show),
  part2: (caves, show) => listPaths(caves, 1, show),
});
