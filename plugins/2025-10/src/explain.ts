import { working } from '@adventkit/core';
import { count, exactSum, groupBy, memo, minBy, subsets, sum, times } from '@adventkit/lib';
import Day from './index.js';

/** A set of buttons, by their indexes, and what one press of each adds to every counter. */
interface Chord {
  readonly buttons: number[];
  readonly adds: number[];
}

/** Every set of buttons, under the lights that it turns on. */
function chordsOf(wiring: number[][], lights: number): Map<string, Chord[]> {
  const chords = subsets(wiring.keys()).map((buttons) => ({
    buttons,
    adds: times(lights, (light) => count(buttons, (button) => wiring[button]!.includes(light))),
  }));
  return groupBy(chords, ({ adds }) => oddOnes(adds));
}

function oddOnes(counters: number[]): string {
  return counters.map((value) => '.#'[value % 2]).join('');
}

/** The buttons that are pressed an odd number of times must light the odd counters. The rest is twice a smaller case. */
function fewestPresses(wiring: number[][], joltages: number[]): number[] {
  const chords = chordsOf(wiring, joltages.length);
  const best = memo((left: number[]): number[] | undefined => {
    if (left.every((value) => value === 0)) return wiring.map(() => 0);
    const ways = (chords.get(oddOnes(left)) ?? []).flatMap(({ buttons, adds }) => {
      const half = left.map((value, counter) => (value - adds[counter]!) / 2);
      const rest = half.every((value) => value >= 0) && best(half);
      return rest ? [rest.map((presses, button) => 2 * presses + Number(buttons.includes(button)))] : [];
    });
    return minBy(ways, (presses) => exactSum(presses), { default: undefined });
  });
  return best(joltages)!;
}

export default working(Day, {
  parse: (input, machines) =>
    input.records().map(({ text }, index) => ({
      diagram: /[.#]+/.exec(text)![0],
      wiring: text.match(/\(.*?\)/g)!.map((button) => button.match(/\d+/g)!.map(Number)),
      joltages: machines[index]!.joltages,
    })),
  part1(machines, show) {
    show.limit(
      sum(machines, ({ wiring }) => 2 ** wiring.length),
      400_000,
      'sets of buttons',
    );
    return sum(machines, ({ diagram, wiring }) => {
      const { buttons } = minBy(
        chordsOf(wiring, diagram.length).get(diagram)!,
        (chord) => chord.buttons.length,
      );
      show.row({
        lights: diagram,
        presses: buttons.length,
        buttons: buttons.map((button) => `(${wiring[button]!.join()})`).join(' '),
      });
      return buttons.length;
    });
  },
  part2(machines, show) {
    show.limit(
      sum(machines, ({ wiring }) => 2 ** wiring.length),
      400_000,
      'sets of buttons',
    );
    return exactSum(machines, ({ wiring, joltages }) => {
      const presses = fewestPresses(wiring, joltages);
      show.row({ joltages: joltages.join(), presses: exactSum(presses), 'of each button': presses });
      return exactSum(presses);
    });
  },
});
