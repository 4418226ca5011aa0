// Unstable Diffusion: https://adventofcode.com/2022/day/23
// An elf is a bit, so one operation moves 32. Only elves that come from opposite sides can want the same tile: any
// other two would be neighbours, and in each other's way. So one XOR of opposite proposals drops every clash.
//
//   propose south, from the row above    1 1 0 0
//   propose north, from the row below    0 1 1 0
//   arrive in this row, by XOR           1 0 1 0     the two in the second column stay where they are
import { refuse, Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { bounds, type Point } from '@adventkit/lib/points';
import { Grove } from './grove.js';

export { generate } from './generate.js';

export default class UnstableDiffusion extends Solution<Point[]> {
  static parseOnce = true;

  parse(input: Input): Point[] {
    const grid = FlatGrid.read(input, '.#');
    const elves = grid.findAll('#').map((at) => grid.pointAt(at));
    return elves.length > 0 ? elves : input.fail('expected a "#" in this grid');
  }

  part1(elves: Point[]): number {
    const grove = new Grove(elves);
    while (grove.rounds < 10) grove.spread();
    const { width, height } = bounds(grove.elves());
    return width * height - elves.length;
  }

  part2(elves: Point[]): number {
    const grove = new Grove(elves);
    // Real crowds settle in fewer rounds than they have elves, but nothing promises that every crowd does.
    const patience = 1000 + 10 * elves.length;
    while (grove.spread())
      if (grove.rounds > patience) refuse(`the elves still move after ${patience} rounds`);
    return grove.rounds;
  }
}
