import { working, type Show } from '@adventkit/core';
import { min } from '@adventkit/lib';
import Day, { NAMES } from './index.js';

/** For each step, in alphabetical order, the steps that must be finished before it. */
type Needs = Map<string, string[]>;

const namesIn = (mask: number): string[] => [...NAMES].filter((_, bit) => mask & (1 << bit));

function readyIn(needs: Needs, done: string): string[] {
  return [...needs.keys()].filter(
    (step) => !done.includes(step) && needs.get(step)!.every((need) => done.includes(need)),
  );
}

export function order(needs: Needs, show: Show): string {
  for (let done = ''; ;) {
    const ready = readyIn(needs, done);
    if (ready.length === 0) return done;
    show.row({ available: ready, chosen: ready[0], order: (done += ready[0]!) });
  }
}

export default working(Day, {
  parse: (_input, { steps, needs }): Needs =>
    new Map(namesIn(steps).map((step) => [step, namesIn(needs[NAMES.indexOf(step)]!)])),
  part1: order,
  part2(needs, show, { workers, baseSeconds }) {
    const ends = new Map<string, number>();
    for (let second = 0, done = ''; ;) {
      const waiting = readyIn(needs, done).filter((step) => !ends.has(step));
      const begun = waiting.splice(0, workers - ends.size);
      for (const step of begun) ends.set(step, second + baseSeconds + NAMES.indexOf(step) + 1);
      show.row({
        second,
        done,
        begun,
        waiting,
        'under way': [...ends].map(([step, end]) => `${step} until ${end}`),
      });
      if (ends.size === 0) return second;
      second = min(ends.values());
      for (const [step, end] of ends) if (end === second && ends.delete(step)) done += step;
    }
  },
});
