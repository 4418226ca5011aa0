// Reactor: https://adventofcode.com/2025/day/11
// With no cycle, the devices have an order in which data only flows forwards, and one pass along it counts the paths
// from a device. A path through several devices meets them in that order, so the counts of its legs multiply.
import { add, list, refuse, Solution, word, type Input, type Integer } from '@adventkit/core';
import { exactProduct, sortBy, windows } from '@adventkit/lib/collections';
import { Graph, topologicalOrder } from '@adventkit/lib/graphs';

export { allowsCut, generate } from './generate.js';

interface Rack {
  readonly graph: Graph;
  readonly order: number[];
}

export default class Reactor extends Solution<Rack> {
  static parseOnce = true;

  parse(input: Input): Rack {
    const lines = input.each`${word}: ${list(word)}`;
    const graph = new Graph<string>({ directed: true });
    lines.forEach(([name], line) => {
      if (graph.add(name) !== line) input.record(line).fail(`${name} is listed twice`);
    });
    for (const [name, outputs] of lines) for (const output of outputs) graph.connect(name, output);
    const order =
      topologicalOrder(graph) ?? input.fail('these devices form a cycle, so their paths have no end');
    return { graph, order: order.map((name) => graph.idOf(name)) };
  }

  part1(rack: Rack): Integer {
    return countPaths(rack, placeOf(rack, 'you'), placeOf(rack, 'out'));
  }

  part2(rack: Rack): Integer {
    const stops = [
      placeOf(rack, 'svr'),
      ...sortBy([placeOf(rack, 'dac'), placeOf(rack, 'fft')]),
      placeOf(rack, 'out'),
    ];
    return exactProduct(windows(stops, 2), ([from, to]) => countPaths(rack, from, to));
  }
}

/** Where a device is in the order. */
function placeOf({ graph, order }: Rack, name: string): number {
  return graph.has(name) ? order.indexOf(graph.idOf(name)) : refuse(`expected a device named ${name}`);
}

function countPaths({ graph, order }: Rack, from: number, to: number): Integer {
  const paths = new Array<Integer>(graph.size).fill(0);
  paths[order[from]!] = 1;
  for (const device of order.slice(from, to)) {
    for (const output of graph.adjacent[device]!) paths[output] = add(paths[output]!, paths[device]!);
  }
  return paths[order[to]!]!;
}
