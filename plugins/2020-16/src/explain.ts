import { working, type DataOf } from '@adventkit/core';
import { contains, count, exactProduct, range, sum } from '@adventkit/lib';
import Day from './index.js';

type Rules = DataOf<typeof Day>['rules'];

const allows = ([, low, high]: Rules[number], value: number): boolean =>
  contains(low, value) || contains(high, value);

export function invalidIn(ticket: number[], rules: Rules): number[] {
  return ticket.filter((value) => !rules.some((rule) => allows(rule, value)));
}

export default working(Day, {
  part1: ({ rules, nearby }, show) =>
    sum(nearby, (ticket, index) => {
      show.row({ 'nearby ticket': index + 1, 'valid for no field': invalidIn(ticket, rules) });
      return sum(invalidIn(ticket, rules));
    }),
  part2({ rules, mine, nearby }, show) {
    const valid = nearby.filter((ticket) => invalidIn(ticket, rules).length === 0);
    show.note(
      `${valid.length} of the ${nearby.length} nearby tickets are valid. Positions are counted from 1.`,
    );
    const free = new Set(range(1, rules.length + 1));
    const open = new Map(
      rules.map((rule) => [
        rule[0],
        [...free].filter((at) => [mine, ...valid].every((ticket) => allows(rule, ticket[at - 1]!))),
      ]),
    );
    const departures: number[] = [];
    while (free.size > 0) {
      const [field, fits] = [...open].find(([, positions]) => count(positions, (at) => free.has(at)) === 1)!;
      const position = fits.find((at) => free.has(at))!;
      free.delete(position);
      show.row({ field, 'must be at': position, yours: mine[position - 1], 'fits positions': fits });
      if (field.startsWith('departure')) departures.push(mine[position - 1]!);
    }
    show.row({ 'your departure values': departures });
    return exactProduct(departures);
  },
});
