import { add, multiply, type Integer } from '@adventkit/core';
import { Counter } from '@adventkit/lib/collections';
import type { Graph } from '@adventkit/lib/graphs';

/** A real input takes a few thousand. */
const MOST_MOVES = 10_000_000;
/** Stands among the visited caves once the one second visit is spent. */
const RETURNED = 1n;

export function isBig(name: string): boolean {
  return name < 'a';
}

/** The paths from start to end, or `undefined` if counting takes too long. */
export function countPaths(caves: Graph, mayReturn: boolean): Integer | undefined {
  const { nodes, adjacent } = caves;
  const [start, end] = [caves.idOf('start'), caves.idOf('end')];
  // For each cave, the small ones that it leads to, and in how many ways.
  const exits = adjacent.map((near) => {
    const small = near.flatMap((id) => (isBig(nodes[id]!) ? adjacent[id]! : id));
    return [...new Counter(small.filter((id) => id !== start))];
  });
  const bits = nodes.map((_, id) => 2n << BigInt(id));

  // For each cave, the paths of one length that have reached it, by the caves that they have visited.
  let layer = new Map([[start, new Map<bigint, Integer>([[mayReturn ? 0n : RETURNED, 1]])]]);
  let total: Integer = 0;
  let moves = 0;
  while (layer.size > 0) {
    const next: typeof layer = new Map();
    for (const [from, groups] of layer) {
      for (const [to, ways] of exits[from]!) {
        if ((moves += groups.size) > MOST_MOVES) return undefined;
        const arrivals = next.get(to) ?? new Map<bigint, Integer>();
        for (const [visited, paths] of groups) {
          const after = visited | (visited & bits[to]! ? RETURNED : bits[to]!);
          const longer = multiply(paths, ways);
          if (to === end) total = add(total, longer);
          else if (after !== visited) arrivals.set(after, add(arrivals.get(after) ?? 0, longer));
        }
        if (arrivals.size > 0) next.set(to, arrivals);
      }
    }
    layer = next;
  }
  return total;
}
