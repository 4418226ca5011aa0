import { working, type DataOf, type Show } from '@adventkit/core';
import { maxBy, permutations, sum } from '@adventkit/lib';
import Day from './index.js';

type Party = DataOf<typeof Day>;

/** Each two neighbours, and what both feel, added up. You are not in the table, so you are worth nothing. */
function neighbours(
  { guests, table }: Party,
  seating: string[],
): { guest: string; 'next to': string; 'both gain': number }[] {
  return seating.map((guest, seat) => {
    const other = seating[(seat + 1) % seating.length]!;
    return {
      guest,
      'next to': other,
      'both gain': table[guests.indexOf(guest)]?.[guests.indexOf(other)] ?? 0,
    };
  });
}

function happiness(party: Party, seating: string[]): number {
  return sum(neighbours(party, seating), (pair) => pair['both gain']);
}

/** The table is round, so the first guest may keep one seat. */
function bestSeating(party: Party, [first, ...others]: string[]): string[] {
  return maxBy(
    permutations(others).map((order) => [first!, ...order]),
    (seating) => happiness(party, seating),
  );
}

function explain(party: Party, show: Show, diners: string[]): number {
  show.limit(diners.length, 10, 'diners');
  const seating = bestSeating(party, diners);
  show.note('This is the happiest seating, once round the table.');
  show.table(neighbours(party, seating));
  return happiness(party, seating);
}

export default working(Day, {
  part1: (party, show) => explain(party, show, party.guests),
  part2: (party, show) => explain(party, show, [...party.guests, '(you)']),
});
