import { working, type Integer } from '@adventkit/core';
import { Assembunny } from '@adventkit/lib';
import Day from './index.js';

/** The signal up to its first wrong value, or until the computer is where it was before and so must repeat itself. */
function listen(computer: Assembunny): { signal: Integer[]; isClock: boolean } {
  const signal: Integer[] = [];
  const seen = new Set<string>();
  for (let value = computer.next(); value !== undefined; value = computer.next()) {
    if (value !== (signal.push(value) - 1) % 2) break;
    if (value === 0) continue;
    if (seen.has(computer.state)) return { signal, isClock: true };
    seen.add(computer.state);
  }
  return { signal, isClock: false };
}

export default working(Day, {
  part1({ computer }, show) {
    show.note(
      'Each signal is shown up to its first wrong value, or until the whole computer repeats itself.',
    );
    for (let a = 1; ; a++) {
      show.limit(a, 3000, 'values of a to try, or more');
      const { signal, isClock } = listen(computer.restart({ a }));
      show.row({ a, signal: signal.join(' '), 'a clock': isClock });
      if (isClock) return a;
    }
  },
});
