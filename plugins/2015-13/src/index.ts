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
    const guests: string[] = [];
    const feelings: (number | undefined)[][] = [];
    const seatOf = (guest: string, place: Input): number => {
      const seat = guests.indexOf(guest);
      if (seat >= 0) return seat;
      if (guests.length === MOST_GUESTS)
        place.fail(`an exact seating can have at most ${MOST_GUESTS} guests`);
      feelings.push([]);
      return guests.push(guest) - 1;
    };
    for (const [place, guest, change, units, other] of lines) {
      const own = feelings[seatOf(guest, place)]!;
      const seat = seatOf(other, place);
      if (guest === other) place.fail(`${guest} cannot sit next to ${guest}`);
      if (own[seat] !== undefined) place.fail(`${guest} already has a feeling about ${other}`);
      own[seat] = change === 'gain' ? units : -units;
    }
    const feeling = (a: number, b: number): number =>
      feelings[a]![b] ??
      input.fail(`no line says how ${guests[a]} feels about ${guests[b]}. Was the input cut short?`);
    const table = guests.map((_, a) => guests.map((_, b) => (a === b ? 0 : feeling(a, b) + feeling(b, a))));
    return { guests, table };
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
