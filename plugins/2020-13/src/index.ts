// Shuttle Search: https://adventofcode.com/2020/day/13
// Each bus fixes the time's remainder by its id, and the Chinese remainder theorem finds the first time that has them all.
import {
  between,
  either,
  here,
  list,
  multiply,
  natural,
  oneOf,
  Solution,
  type Input,
  type Integer,
} from '@adventkit/core';
import { sortBy } from '@adventkit/lib/collections';
import { mod, remainderTheorem } from '@adventkit/lib/numbers';

export { allowsCut, generate } from './generate.js';

interface Notes {
  readonly now: number;
  readonly buses: { readonly id: number; readonly offset: number }[];
  readonly place: Input;
}

export default class ShuttleSearch extends Solution<Notes> {
  static parseOnce = true;

  parse(input: Input): Notes {
    const [now, place, slots] =
      input.read`${natural}\n${here}${list(either(between(1, Infinity), oneOf('x')), ',')}`;
    const buses = slots.flatMap((id, offset) => (id === 'x' ? [] : [{ id, offset }]));
    if (buses.length === 0) place.fail('expected a bus in service');
    return { now, buses, place };
  }

  part1({ now, buses, place }: Notes): Integer {
    const waitFor = (id: number): number => mod(-now, id);
    const [first, second] = sortBy(new Set(buses.map(({ id }) => id)), waitFor);
    const wait = waitFor(first!);
    if (second && wait > 0 && waitFor(second) === wait)
      place.fail(`buses ${first} and ${second} both come first`);
    return multiply(first!, wait);
  }

  part2({ buses, place }: Notes): Integer {
    const times = remainderTheorem(
      buses.map(({ id, offset }) => ({ remainder: mod(-offset, id), modulus: id })),
    );
    return times?.remainder ?? place.fail('these buses never leave in step');
  }
}
