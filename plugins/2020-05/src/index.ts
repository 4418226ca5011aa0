// Binary Boarding: https://adventofcode.com/2020/day/5
// A pass is its seat's id in binary, where B and R are 1.
import { refuse, Solution, token, type Input } from '@adventkit/core';
import { BitSet, max } from '@adventkit/lib/collections';
import { seatOf } from './seat.js';

export { allowsCut, generate } from './generate.js';

const SEATS = 2 ** 10;

export default class BinaryBoarding extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    const pass = token(/[FB]{7}[LR]{3}/, 'seven of F or B, then three of L or R');
    const seats = input.each`${pass}`.map(([text]) => seatOf(text));
    const taken = new BitSet(SEATS);
    const twice = seats.findIndex((seat) => !taken.add(seat));
    if (twice >= 0) input.record(twice).warn('an earlier pass is for this seat too');
    return seats;
  }

  part1(seats: number[]): number {
    return max(seats);
  }

  part2(seats: number[]): number {
    const taken = new BitSet(SEATS);
    for (const seat of seats) taken.add(seat);
    const [before, other] = new Set(seats.filter((seat) => !taken.has(seat + 1) && taken.has(seat + 2)));
    if (other !== undefined) refuse('several free seats lie between taken ones. Check for lost lines');
    return before === undefined ? refuse('no free seat lies between two taken ones') : before + 1;
  }
}
