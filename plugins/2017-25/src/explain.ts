import { working } from '@adventkit/core';
import { sortBy } from '@adventkit/lib';
import Day from './index.js';

const SHOWN = 15;

export default working(Day, {
  parse: (input, blueprint) => ({ ...blueprint, names: input.text.match(/(?<=In\s+state\s+)\w+/g)! }),
  part1({ start, steps, rules, names }, show) {
    show.limit(steps, 50_000_000, 'steps');
    const tape = new Map<number, number>();
    let [cursor, state, ones] = [0, start, 0];
    for (let step = 1, milestone = 100; step <= steps; step++) {
      const reads = tape.get(cursor) ?? 0;
      const rule = rules[2 * state + reads]!;
      tape.set(cursor, rule.write);
      ones += rule.write - reads;
      if (step <= SHOWN || step === milestone || step === steps)
        show.row({
          step,
          state: names[state],
          cursor,
          reads,
          writes: rule.write,
          moves: rule.move < 0 ? 'left' : 'right',
          ones,
        });
      if (step === milestone) milestone *= 10;
      cursor += rule.move;
      state = rule.state;
    }
    const slots = sortBy(tape.keys());
    show.row({
      'from slot': slots[0],
      'to slot': slots.at(-1),
      tape: slots.map((slot) => tape.get(slot)).join(''),
    });
    return ones;
  },
});
