// Grid Computing: https://adventofcode.com/2016/day/22
// Part 1 counts the nodes with enough room by binary search. Part 2 needs what real inputs have, and checks it: one
// node is empty, no two nodes' data can share a disk, and data either fits every ordinary node or can never move.
// That makes it a sliding puzzle, which is searched exactly.
import { natural, Solution, type Input } from '@adventkit/core';
import { BitSet, max, min, sortBy, sum } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';
import { firstWhere } from '@adventkit/lib/search';
import { fewestMoves, WALL } from './sliding.js';

export { generate } from './generate.js';

interface Node {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly used: number;
}

interface Cluster {
  /** Without its heading. */
  readonly table: Input;
  readonly nodes: Node[];
}

export default class GridComputing extends Solution<Cluster> {
  static parseOnce = true;

  parse(input: Input): Cluster {
    const table = input.slice(/^\s*(?:.*df -h\s*)?(?:Filesystem.*)?/.exec(input.text)![0].length);
    const rows = table.each`/dev/grid/node-x${natural}-y${natural} ${natural}T ${natural}T ${natural}T ${natural}%`;
    if (rows.length === 0) table.fail('expected a list of nodes. Was the input cut short?');
    const nodes = rows.map(([x, y, size, used, available], row) =>
      used + available === size
        ? { x, y, size, used }
        : table.record(row).fail("this node's space does not add up"),
    );
    return { table, nodes };
  }

  part1({ nodes }: Cluster): number {
    const lightest = min(nodes, ({ used }) => used || Infinity);
    const room = sortBy(nodes.map(({ size, used }) => size - used).filter((free) => free >= lightest));
    return sum(nodes, ({ size, used }) => {
      const first = used === 0 ? undefined : firstWhere(0, room.length, (at) => room[at]! >= used);
      return first === undefined ? 0 : room.length - first - (size - used >= used ? 1 : 0);
    });
  }

  part2({ table, nodes }: Cluster): number {
    const [width, height] = [max(nodes, ({ x }) => x) + 1, max(nodes, ({ y }) => y) + 1];
    if (!fillsGrid(nodes, width, height))
      table
        .record(-1)
        .fail(`expected each node of a ${width} by ${height} grid once. Was the input cut short?`);
    const empties = nodes.filter(({ used }) => used === 0);
    if (empties.length !== 1) table.record(0).fail(`expected one empty node, found ${empties.length}`);
    const empty = empties[0]!;
    if (width === 1) return 0;

    const isOrdinary = ({ used }: Node): boolean => used <= empty.size;
    const odd = firstIrregular(nodes, isOrdinary);
    if (odd >= 0)
      table.record(odd).fail('this node is neither a wall nor like the rest, so this is no sliding puzzle');
    const grid = FlatGrid.blank(width, height, WALL, { border: WALL });
    for (const node of nodes) if (isOrdinary(node)) grid.cells[grid.indexOf(node.x, node.y)] = 0;
    return (
      fewestMoves(grid, grid.indexOf(empty.x, empty.y)) ??
      table.record(0).fail('no moves bring the data to x0-y0')
    );
  }
}

function fillsGrid(nodes: Node[], width: number, height: number): boolean {
  if (width * height !== nodes.length) return false;
  const places = new BitSet(nodes.length);
  return nodes.every(({ x, y }) => places.add(y * width + x));
}

/** The first node that could take two loads, or that makes it matter which load is where. Otherwise -1. */
function firstIrregular(nodes: Node[], isOrdinary: (node: Node) => boolean): number {
  const ordinary = nodes.filter(isOrdinary);
  const lightest = min(nodes, ({ used }) => used || Infinity);
  const [heaviest, largest] = [max(ordinary, ({ used }) => used), max(ordinary, ({ size }) => size)];
  return nodes.findIndex((node) =>
    isOrdinary(node)
      ? node.size < heaviest || node.size >= 2 * lightest
      : node.used <= largest || node.size - node.used >= lightest,
  );
}
