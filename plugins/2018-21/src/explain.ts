import { working, type DataOf, type Integer, type Show } from '@adventkit/core';
import { ValueSet } from '@adventkit/lib';
import Day, { deviceFor } from './index.js';

/** The values that are compared with register 0, until the registers repeat. Each would halt the program. */
export function* comparisons(activation: DataOf<typeof Day>): Generator<Integer, void> {
  const { check, compared } = activation;
  const device = deviceFor(activation);
  const seen = new ValueSet<Integer[]>();
  while (device.run(check) && !seen.has(device.registers)) {
    seen.add(device.registers);
    yield device.registers[compared]!;
  }
}

function showCheck({ check, compared }: DataOf<typeof Day>, show: Show): void {
  show.note(
    `Only instruction ${check} reads register 0. The program halts there if register ${compared} equals it.`,
  );
}

export default working(Day, {
  part1(activation, show) {
    showCheck(activation, show);
    const [value] = comparisons(activation);
    show.row({ comparison: 1, value: value! });
    return value!;
  },
  part2(activation, show) {
    showCheck(activation, show);
    const values = new Set<Integer>();
    for (const [index, value] of [...comparisons(activation)].entries()) {
      show.row({ comparison: index + 1, value, new: !values.has(value) });
      values.add(value);
    }
    show.note(
      'From here on the same values come round again, so the last new one takes the longest to halt.',
    );
    return [...values].at(-1);
  },
});
