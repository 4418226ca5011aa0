import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([1, 10, 11, 31, 121, 1681, 9999, 54321, 200_000])(
  '%i presents agree with delivering them all',
  async (presents) => {
    const first = (each: number, visits: number) => {
      const houses = new Int32Array(Math.ceil(presents / each) + 1);
      for (let elf = 1; elf < houses.length; elf++) {
        for (let visit = 1; visit <= visits && elf * visit < houses.length; visit++)
          houses[elf * visit]! += elf * each;
      }
      return String(houses.findIndex((count) => count >= presents));
    };
    expect(await solve(Day, String(presents))).toEqual({ part1: first(10, Infinity), part2: first(11, 50) });
  },
);
