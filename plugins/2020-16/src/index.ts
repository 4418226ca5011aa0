// Ticket Translation: https://adventofcode.com/2020/day/16
// A field can be any column whose values it allows on every valid ticket. Giving each field a column of its own is a
// matching, which also finds the cases that crossing out one at a time would not.
import { list, natural, pattern, refuse, Solution, token, type Input, type Integer } from '@adventkit/core';
import { exactProduct, exactSum, findRepeat, range } from '@adventkit/lib/collections';
import { assign } from '@adventkit/lib/graphs';
import { merge, mergedContains, type Interval } from '@adventkit/lib/ranges';

export { generate } from './generate.js';

type Rule = [name: string, low: Interval, high: Interval];
type Ticket = number[];

interface Notes {
  readonly rules: Rule[];
  /** What any rule allows. */
  readonly allowed: Interval[];
  readonly mine: Ticket;
  readonly nearby: Ticket[];
}

export default class TicketTranslation extends Solution<Notes> {
  static parseOnce = true;

  parse(input: Input): Notes {
    const span = pattern`${natural}-${natural}`
      .where(([first, last]) => first <= last, 'a range that rises')
      .map(([first, last]) => ({ first, last }));
    const [top, tickets] = input.cut('your ticket:');
    const rules = top.each`${token(/[a-z]+(?: [a-z]+)*/, 'a name')}: ${span} or ${span}`;
    const twice = findRepeat(rules, ([name]) => name);
    if (twice >= 0) top.record(twice).warn('an earlier field has this name too');
    const ticket = list(natural, ',').where(
      ({ length }) => length === rules.length,
      `${rules.length} values, one for each field`,
    );
    const [mine, nearby] = tickets.trim().read`${ticket}\n\nnearby tickets:\n${list(ticket, '\n')}`;
    return { rules, allowed: merge(rules.flatMap(([, low, high]) => [low, high])), mine, nearby };
  }

  part1({ allowed, nearby }: Notes): Integer {
    return exactSum(nearby, (ticket) => exactSum(ticket.filter((value) => !mergedContains(allowed, value))));
  }

  part2({ rules, allowed, mine, nearby }: Notes): Integer {
    const valid = [
      mine,
      ...nearby.filter((ticket) => ticket.every((value) => mergedContains(allowed, value))),
    ];
    const columns = mine.map((_, column) => valid.map((ticket) => ticket[column]!));
    const candidates = rules.map((rule) => range(rules.length).filter((at) => fits(rule, columns[at]!)));
    const { chosen, isUnique } =
      assign<number, number>(candidates.entries()) ?? refuse('no order of the fields fits the tickets');
    if (!isUnique) refuse('several orders of the fields fit the tickets. Check for lost lines');
    const departures = range(rules.length).filter((field) => rules[field]![0].startsWith('departure'));
    if (departures.length === 0) refuse('expected fields that start with "departure"');
    return exactProduct(departures, (field) => mine[chosen.get(field)!]!);
  }
}

function fits([, low, high]: Rule, values: number[]): boolean {
  return values.every(
    (value) => (value >= low.first && value <= low.last) || (value >= high.first && value <= high.last),
  );
}
