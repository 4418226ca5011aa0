import { max, sum } from '@adventkit/lib/collections';

/** For each guard's id, how often that guard was asleep in each minute. */
export type Guards = Map<number, number[]>;
/** How sleepy a guard is. */
export type Strategy = (minutes: number[]) => number;

export const MOST_MINUTES: Strategy = (minutes) => sum(minutes);
export const SAME_MINUTE: Strategy = (minutes) => max(minutes);

export function emptyHour(): number[] {
  return new Array<number>(60).fill(0);
}

/** The sleepiest guard's id times that guard's sleepiest minute, or `undefined` if either is tied. */
export function choose(guards: Guards, sleepiness: Strategy): number | undefined {
  const most = max(guards.values(), sleepiness);
  const [sleepiest, rival] = [...guards].filter(([, minutes]) => sleepiness(minutes) === most);
  const [id, minutes] = sleepiest!;
  const minute = minutes.indexOf(max(minutes));
  return rival || minutes.includes(minutes[minute]!, minute + 1) ? undefined : id * minute;
}
