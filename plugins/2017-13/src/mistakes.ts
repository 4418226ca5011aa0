import { mistakes } from '@adventkit/core';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'no severity is safe',
    if: 'a trip counts as safe when its severity is 0, though being caught in layer 0 costs nothing',
    failsExamples: [1],
    part2: (firewall) => new Day().part2(firewall.filter(({ depth }) => depth > 0)),
  },
  {
    name: 'scanners wrap round',
    if: 'a scanner jumps from the bottom of its range to the top, and does not turn back',
    failsExamples: [1],
    part1: (firewall) => new Day().part1(firewall.map((scanner) => ({ ...scanner, period: scanner.range }))),
  },
]);
