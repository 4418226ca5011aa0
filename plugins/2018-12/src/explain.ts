import { working, type Show } from '@adventkit/core';
import { draw, exactSum, findCycle, point, range, sum } from '@adventkit/lib';
import Day from './index.js';

/** The numbers of the pots with a plant, in order. */
type Plants = number[];

const pictureOf = (plants: Plants): string => draw(plants.map((pot) => point(pot, 0)));

/** `rules` has a bit for each five pots, read in binary. */
export function next(plants: Plants, rules: number): Plants {
  const has = new Set(plants);
  const pots = plants.length === 0 ? [] : range(plants[0]! - 2, plants.at(-1)! + 3);
  const around = (pot: number): string =>
    range(pot - 2, pot + 3)
      .map((at) => Number(has.has(at)))
      .join('');
  return pots.filter((pot) => (rules >> parseInt(around(pot), 2)) & 1);
}

function showAll(generations: Plants[], show: Show): void {
  for (const [generation, plants] of generations.entries())
    show.row({ generation, sum: sum(plants), 'first plant': plants[0], pots: pictureOf(plants) });
}

export default working(Day, {
  parse: (_input, { start: { pots, first }, rules }) => ({
    start: [...pots].flatMap((pot, at) => (pot === '#' ? first + at : [])),
    rules,
  }),
  part1({ start, rules }, show) {
    const generations = [start];
    while (generations.length <= 20) generations.push(next(generations.at(-1)!, rules));
    showAll(generations, show);
    return sum(generations[20]!);
  },
  part2({ start, rules }, show) {
    const { first, length, states } = findCycle(start, (plants) => next(plants, rules), pictureOf);
    const again = next(states[first + length - 1]!, rules);
    const shift = (again[0] ?? 0) - (states[first]![0] ?? 0);
    showAll([...states.slice(0, first + length), again], show);
    show.note(
      `Generation ${first + length} is generation ${first} again: ${again.length} plants, moved along by ${shift}.`,
    );
    const left = 50_000_000_000 - first;
    return exactSum(states[first + (left % length)]!, (pot) => pot + Math.floor(left / length) * shift);
  },
});
