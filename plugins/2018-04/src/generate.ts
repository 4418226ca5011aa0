import { scaled, type Random } from '@adventkit/core';
import { chunks, DefaultMap, range, sortBy } from '@adventkit/lib/collections';
import { choose, emptyHour, MOST_MINUTES, SAME_MINUTE } from './guards.js';

/**
 * Shuffled records of nights in 1518, with no tie under either strategy, and unless they are few, two answers. Shifts
 * often begin before midnight, and one guard never sleeps. A few nights' naps are crowded, so that their ends meet.
 */
export function generate(random: Random, scale: number): string {
  const nights = Math.min(scaled(280, scale, 3), 360);
  const isFew = nights < 20;
  for (;;) {
    const ids = random.sample(range(10, 3500), Math.min(scaled(23, Math.sqrt(scale), 3), 30));
    const guards = new DefaultMap<number, number[]>(emptyHour);
    const first = random.int(2, 365 - nights);
    const records = range(first, first + nights).flatMap((day) => {
      const id = day === first && nights > 3 ? ids[0]! : random.pick(ids);
      const start = random.int(-10, 4);
      const minutes = guards.get(id);
      const changes = random.sample(
        range(Math.max(start + 1, 0), isFew ? 12 : 60),
        id === ids[0] ? 0 : 2 * random.pick(isFew ? [1, 1, 2] : [1, 1, 2, 3]),
      );
      const naps = chunks(sortBy(changes), 2).flatMap(([asleep, awake]) => {
        for (const minute of range(asleep, awake)) minutes[minute]!++;
        return [`${stamp(day, asleep)} falls asleep`, `${stamp(day, awake)} wakes up`];
      });
      return [`${stamp(day, start)} Guard #${id} begins shift`, ...naps];
    });
    const answers = [choose(guards, MOST_MINUTES), choose(guards, SAME_MINUTE)];
    if (answers.every(Boolean) && (isFew || answers[0] !== answers[1]))
      return random.shuffle(records).join('\n');
  }
}

function stamp(day: number, minute: number): string {
  return `[${new Date(Date.UTC(1518, 0, day, 0, minute)).toISOString().slice(0, 16).replace('T', ' ')}]`;
}
