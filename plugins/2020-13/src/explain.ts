import { working } from '@adventkit/core';
import { lcm, minBy, sortBy } from '@adventkit/lib';
import Day from './index.js';

export default working(Day, {
  part1({ now, buses }, show) {
    const rows = buses.map(({ id }) => {
      const leaves = Math.ceil(now / id) * id;
      return { bus: id, 'next leaves at': leaves, wait: leaves - now };
    });
    show.table(sortBy(rows, ({ wait }) => wait));
    const { bus, wait } = minBy(rows, (row) => row.wait);
    return bus * wait;
  },
  part2({ buses }, show) {
    show.note(
      'Each row has the first time that suits all the buses so far. Later ones come at a fixed period.',
    );
    let [time, period] = [0n, 1n];
    for (const { id, offset } of buses) {
      show.limit(id, 10_000_000, 'minutes between two buses');
      while ((time + BigInt(offset)) % BigInt(id) !== 0n) time += period;
      period = lcm(period, BigInt(id));
      show.row({ bus: id, 'minutes after the time': offset, time, period });
    }
    return time;
  },
});
