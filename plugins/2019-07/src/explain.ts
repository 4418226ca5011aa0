import { working, type Integer, type Show } from '@adventkit/core';
import { chunks, Machine, permutations, range, sortBy } from '@adventkit/lib';
import Day from './index.js';

/** Every signal that the amplifiers give, in turn, until one halts or `rounds` are over. */
export function signalsOf(software: Machine, phases: number[], rounds: number): Integer[] {
  const amplifiers = phases.map((phase) => software.copy().send(phase));
  const signals: Integer[] = [];
  while (signals.length < rounds * amplifiers.length) {
    const signal = amplifiers[signals.length % amplifiers.length]!.send(signals.at(-1) ?? 0).next();
    if (signal === undefined) break;
    signals.push(signal);
  }
  return signals;
}

function highest(software: Machine, settings: number[], rounds: number, show: Show): Integer {
  const tries = permutations(settings).map((phases) => {
    const laps = chunks(signalsOf(software, phases, rounds), settings.length, { partial: true });
    return { phases, laps, thrust: laps.findLast((lap) => lap.length === settings.length)!.at(-1)! };
  });
  const ranked = sortBy(tries, ({ thrust }) => -thrust);
  const { phases: best, laps, thrust: most } = ranked[0]!;
  show.table(ranked.map(({ phases, thrust }) => ({ phases, 'to the thrusters': thrust })));
  show.note(`With the phases ${best.join()}, the amplifiers give these signals.`);
  show.table(laps.map(([A, B, C, D, E], index) => ({ round: index + 1, A, B, C, D, E })));
  return most;
}

export default working(Day, {
  part1: (software, show) => highest(software, range(5), 1, show),
  part2: (software, show) => highest(software, range(5, 10), Infinity, show),
});
