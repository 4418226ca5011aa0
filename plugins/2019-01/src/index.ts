// The Tyranny of the Rocket Equation: https://adventofcode.com/2019/day/1
// Fuel has mass too, so part 2 feeds each amount back in until nothing more is needed.
import { natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

export default class TheTyrannyOfTheRocketEquation extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    return input.each`${natural}`.map(([mass]) => mass);
  }

  part1(masses: number[]): Integer {
    return exactSum(masses, fuelFor);
  }

  part2(masses: number[]): Integer {
    return exactSum(masses, allFuelFor);
  }
}

export function fuelFor(mass: number): number {
  return Math.max(Math.floor(mass / 3) - 2, 0);
}

function allFuelFor(mass: number): number {
  let total = 0;
  for (let fuel = fuelFor(mass); fuel > 0; fuel = fuelFor(fuel)) total += fuel;
  return total;
}
