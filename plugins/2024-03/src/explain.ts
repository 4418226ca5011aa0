import { working, type Show } from '@adventkit/core';
import Day, { INSTRUCTION } from './index.js';

export function run(memory: string, show: Show, heedsSwitches: boolean): number {
  let [isEnabled, total] = [true, 0];
  for (const [instruction, a, b] of memory.matchAll(INSTRUCTION)) {
    if (a === undefined && !heedsSwitches) continue;
    if (a === undefined) isEnabled = instruction === 'do()';
    else if (isEnabled) total += Number(a) * Number(b);
    show.row({ instruction, ...(heedsSwitches && { enabled: isEnabled }), 'total so far': total });
  }
  return total;
}

export default working(Day, {
  parse: (input) => input.text,
  part1: (memory, show) => run(memory, show, false),
  part2: (memory, show) => run(memory, show, true),
});
