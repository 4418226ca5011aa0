// Repose Record: https://adventofcode.com/2018/day/4
// In order of time, each nap belongs to the guard who last began a shift. Both strategies read one tally of minutes.
import { between, either, natural, oneOf, pattern, refuse, Solution, type Input } from '@adventkit/core';
import { DefaultMap, range, sortBy } from '@adventkit/lib/collections';
import { choose, emptyHour, MOST_MINUTES, SAME_MINUTE, type Guards } from './guards.js';

export { generate } from './generate.js';

const TIED = 'no one guard and minute is the sleepiest. Was the input cut short?';

export default class ReposeRecord extends Solution<Guards> {
  static parseOnce = true;

  parse(input: Input): Guards {
    const event = either(oneOf('falls asleep', 'wakes up'), pattern`Guard #${between(0, 1e12)} begins shift`);
    const records = input.each`[${natural}-${natural}-${natural} ${natural}:${between(0, 59)}] ${event}`;
    const times = records.map(
      ([year, month, day, hour, minute]) => (((year * 12 + month) * 31 + day) * 24 + hour) * 60 + minute,
    );

    const guards = new DefaultMap<number, number[]>(emptyHour);
    let onDuty: number[] | undefined;
    let nap: number | undefined;
    const endless = (i: number): never =>
      input.record(i).fail('the guard does not wake from this nap within the hour');
    for (const i of sortBy(range(records.length), (record) => times[record]!)) {
      const [, , , , minute, what] = records[i]!;
      if (what !== 'wakes up' && nap !== undefined) endless(nap);
      if (typeof what !== 'string') onDuty = guards.get(what[0]);
      else if (!onDuty) input.record(i).fail('no guard is on duty yet');
      else if (what === 'falls asleep') nap = i;
      else if (nap === undefined) input.record(i).fail('the guard wakes without having fallen asleep');
      else {
        const start = minute - (times[i]! - times[nap]!);
        if (start < 0) endless(nap);
        for (let asleep = start; asleep < minute; asleep++) onDuty[asleep]!++;
        nap = undefined;
      }
    }
    return nap === undefined ? guards : endless(nap);
  }

  part1(guards: Guards): number {
    return choose(guards, MOST_MINUTES) ?? refuse(TIED);
  }

  part2(guards: Guards): number {
    return choose(guards, SAME_MINUTE) ?? refuse(TIED);
  }
}
