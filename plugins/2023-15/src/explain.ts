import { working, type Show } from '@adventkit/core';
import { sum, times } from '@adventkit/lib';
import { hash } from './hash.js';
import Day from './index.js';

interface Lens {
  readonly label: string;
  focus: number;
}

export function focusingPower(steps: string[], show: Show): number {
  const boxes = times(256, (): Lens[] => []);
  for (const step of steps) {
    const [label, focus] = step.split(/[-=]/) as [string, string];
    const box = boxes[hash(label)]!;
    const slot = box.findIndex((lens) => lens.label === label);
    if (slot >= 0 && focus === '') box.splice(slot, 1);
    else if (slot >= 0) box[slot]!.focus = Number(focus);
    else if (focus !== '') box.push({ label, focus: Number(focus) });
    show.row({ step, box: hash(label), 'then holds': box.map((lens) => `${lens.label} ${lens.focus}`) });
  }
  return sum(boxes, (lenses, box) =>
    sum(lenses, ({ label, focus }, index) => {
      const power = (box + 1) * (index + 1) * focus;
      show.row({ lens: label, box, slot: index + 1, 'focal length': focus, power });
      return power;
    }),
  );
}

export default working(Day, {
  part1(steps, show) {
    show.table(steps.map((step) => ({ step, hash: hash(step) })));
    return sum(steps, (step) => hash(step));
  },
  part2: focusingPower,
});
