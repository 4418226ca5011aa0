import { working, type Integer, type Show } from '@adventkit/core';
import { exactSum, Graph, memo } from '@adventkit/lib';
import Day from './index.js';

/** The paths from a device to `out` that go through every one of some stops. */
function countPaths(graph: Graph, show: Show, start: string, stops: string[]): Integer {
  show.limit(graph.size, 2000, 'devices');
  const paths = memo((device: string, wanted: string[]): Integer => {
    const left = wanted.filter((stop) => stop !== device);
    if (device === 'out') return Number(left.length === 0);
    const outputs = graph.neighboursOf(device).map((output) => ({ output, onward: paths(output, left) }));
    const total = exactSum(outputs, ({ onward }) => onward);
    const parts = outputs.map(({ output, onward }) => `${output} ${onward}`);
    show.row({
      from: device,
      ...(stops.length > 0 && { 'still to visit': left }),
      'paths to out': total,
      'by way of': parts,
    });
    return total;
  });
  return paths(start, stops);
}

export default working(Day, {
  part1: ({ graph }, show) => countPaths(graph, show, 'you', []),
  part2: ({ graph }, show) => countPaths(graph, show, 'svr', ['dac', 'fft']),
});
