import { working, type DataOf, type Show } from '@adventkit/core';
import Day from './index.js';
import { Tablet } from './tablet.js';

/** Each program in turn runs until it must wait. This gives how many values each has sent when neither can go on. */
export function duet(program: DataOf<typeof Day>, show: Show, mostSteps: number): number[] {
  const tablets = [0, 1].map((id) => new Tablet(program, id, mostSteps));
  for (let turn = 0; ; turn++) {
    const [own, other] = [tablets[turn % 2]!, tablets[1 - (turn % 2)]!];
    const before = own.sent.length;
    const then = own.run(other.sent) ? 'waits' : 'ends';
    const values = own.sent.slice(before);
    show.row({
      program: turn % 2,
      sends: values.length,
      'in all': own.sent.length,
      then,
      'the first values': values.slice(0, 8),
    });
    if (turn > 0 && values.length === 0) return tablets.map(({ sent }) => sent.length);
  }
}

export default working(Day, {
  part1(program, show, { mostSteps }) {
    // With nothing to receive, a tablet stops at each `rcv`.
    const tablet = new Tablet(program, 0, mostSteps);
    for (let played = 0; ; played = tablet.sent.length) {
      tablet.run([]);
      for (const frequency of tablet.sent.slice(played))
        show.row({ instruction: 'snd', value: frequency, does: 'plays it' });
      const value = tablet.operand;
      show.row({ instruction: 'rcv', value, does: value === 0 ? 'nothing' : 'recovers the last sound' });
      if (value !== 0) return tablet.sent.at(-1)!;
      tablet.skip();
    }
  },
  part2: (program, show, { mostSteps }) => duet(program, show, mostSteps)[1]!,
});
