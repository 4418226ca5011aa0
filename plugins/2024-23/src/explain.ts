import { working } from '@adventkit/core';
import { Graph, max, pairs, sortBy } from '@adventkit/lib';
import Day from './index.js';

/** Every three computers that are all linked, each once, in alphabetical order. */
export function triosOf(links: Graph): string[][] {
  return sortBy(links.nodes).flatMap((first) => {
    const later = sortBy(links.neighboursOf(first).filter((other) => other > first));
    return [...pairs(later)]
      .filter(([a, b]) => links.neighboursOf(a).includes(b))
      .map((two) => [first, ...two]);
  });
}

export default working(Day, {
  part1(links, show) {
    const trios = triosOf(links);
    const suspects = trios.filter((trio) => trio.some((name) => name.startsWith('t')));
    show.note(`Of ${trios.length} sets of three, ${suspects.length} have a name that starts with t.`);
    show.table(suspects.map((trio) => ({ computers: trio.join() })));
    return suspects.length;
  },
  part2(links, show) {
    show.limit(
      max(links.adjacent, ({ length }) => length),
      16,
      'links at one computer',
    );
    // A set grows only by a later name, so each is made once.
    const grown = (set: string[]): string[][] =>
      links
        .neighboursOf(set[0]!)
        .filter(
          (name) => name > set.at(-1)! && set.every((member) => links.weight(member, name) !== undefined),
        )
        .map((name) => [...set, name]);
    for (let sets = links.nodes.map((name) => [name]); ;) {
      show.row({
        computers: sets[0]!.length,
        'sets that are all linked': sets.length,
        'such as': sets[0]!.join(),
      });
      const larger = sets.flatMap(grown);
      if (larger.length === 0) return sets[0]!.join();
      sets = larger;
    }
  },
});
