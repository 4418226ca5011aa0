import { working } from '@adventkit/core';
import Day from './index.js';

export default working(Day, {
  part1(changes, show) {
    let frequency = 0;
    for (const change of changes) show.row({ change, frequency: (frequency += change) });
    return frequency;
  },
  part2(changes, show) {
    const reachedAt = new Map([[0, 0]]);
    for (let step = 1, frequency = 0; ; step++) {
      show.limit(step, 5_000_000, 'or more changes before a repeat');
      const [pass, line] = [Math.ceil(step / changes.length), ((step - 1) % changes.length) + 1];
      frequency += changes[line - 1]!;
      show.row({ step, pass, line, change: changes[line - 1], frequency });
      if (reachedAt.has(frequency)) {
        show.note(`The frequency was ${frequency} after step ${reachedAt.get(frequency)} too.`);
        return frequency;
      }
      reachedAt.set(frequency, step);
    }
  },
});
