import { working, type Show } from '@adventkit/core';
import { breadthFirst, chunks, combinations, range } from '@adventkit/lib';
import { FLOORS, isSafe, type Pair } from './facility.js';
import Day from './index.js';

/** The floor of the lift, and then of each generator and its chip. */
type State = number[];

const pairsOf = (state: State): Pair[] => chunks(state.slice(1), 2);
const nameOf = (item: number): string => String.fromCharCode(65 + Math.floor(item / 2)) + 'GM'[item % 2]!;

/** Elements are alike, so two states are the same if they differ only in which is which. */
const sameButForNames = (state: State): unknown => `${state[0]} ${pairsOf(state).map(String).sort().join()}`;

function fewestSteps(elements: Pair[], show: Show): number {
  show.limit(elements.length, 8, 'elements');
  const trip = breadthFirst<State>({
    starts: [[0, ...elements.flat()]],
    next(state, reach) {
      const lift = state[0]!;
      const here = range(1, state.length).filter((item) => state[item] === lift);
      for (const load of [...combinations(here, 1), ...combinations(here, 2)]) {
        for (const to of [lift + 1, lift - 1].filter((floor) => floor in FLOORS)) {
          const after = state.map((floor, item) => (item === 0 || load.includes(item) ? to : floor));
          if (isSafe(pairsOf(after))) reach(after);
        }
      }
    },
    isGoal: (state) => state.every((floor) => floor === 3),
    key: sameButForNames,
  });
  show.note(
    'The elements are A, B and so on, as they are first named. AG is a generator, and AM its microchip.',
  );
  trip.path().forEach(([lift, ...items], step) => {
    const on = (floor: number): string =>
      items.flatMap((at, item) => (at === floor ? nameOf(item) : [])).join(' ');
    show.row({
      step,
      lift: lift! + 1,
      ...Object.fromEntries(FLOORS.map((name, floor) => [name, on(floor)])),
    });
  });
  return trip.cost!;
}

export default working(Day, {
  part1: (elements, show) => fewestSteps(elements, show),
  part2: (elements, show) => fewestSteps([...elements, [0, 0], [0, 0]], show),
});
