// Knights of the Dinner Table: https://adventofcode.com/2015/day/13
// Two neighbours are worth what each feels about the other, so the best seating is the longest round tour of the
// guests. You are one more guest, worth nothing to anyone.
import { between, here, oneOf, Solution, word, type Input } from '@adventkit/core';
import { longestTour } from '@adventkit/lib/graphs';

export { generate } from './generate.js';

/** What each two guests are worth as neighbours, by their places in the list of guests. */
type Table = number[][];

interface Party {
  readonly guests: string[];
  readonly table: Table;
}

const MOST_GUESTS = 22;
const MOST_UNITS = Math.floor(Number.MAX_SAFE_INTEGER / (2 * MOST_GUESTS));

export default class KnightsOfTheDinnerTable extends Solution<Party> {
  static parseOnce = true;

  parse(input: Input): Party {
    const lines = input.each`${here}${word} would ${oneOf('gain', 'lose')} ${between(0, MOST_UNITS)} happiness units by sitting next to ${word}.`;
    const guests = new Set<string>();
    const feelings = new Map<string, number>();
    for (const [place, guest, change, units, other] of lines) {
      if (guests.add(guest).add(other).size > MOST_GUESTS)
        place.fail(`an exact seating can have at most ${MOST_GUESTS} guests`);
      if (guest === other) place.fail(`${guest} cannot sit next to ${guest}`);
      if (feelings.has(`${guest} ${other}`)) place.fail(`${guest} already has a feeling about ${other}`);
      feelings.set(`${guest} ${other}`, change === 'gain' ? units : -units);
    }
    const feeling = (guest: string, other: string): number =>
      feelings.get(`${guest} ${other}`) ??
      input.fail(`no line says how ${guest} feels about ${other}. Was the input cut short?`);
    const table = [...guests].map((a) =>
      [...guests].map((b) => (a === b ? 0 : feeling(a, b) + feeling(b, a))),
    );
    return { guests: [...guests], table };
  }

  part1({ table }: Party): number {
    return happiest(table);
  }

  part2({ table }: Party): number {
    return happiest([...table, table.map(() => 0)].map((row) => [...row, 0]));
  }
}

function happiest(table: Table): number {
  return longestTour(table, { returns: true })!.length;
}
