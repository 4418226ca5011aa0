// Cathode-Ray Tube: https://adventofcode.com/2022/day/10
// Both parts read the register's value during each cycle, so that list is the data.
import { Solution, type Input } from '@adventkit/core';

const WIDTH = 40;
const HEIGHT = 6;

export default class CathodeRayTube extends Solution<number[]> {
  parse(input: Input): number[] {
    const during: number[] = [];
    let x = 1;
    for (const line of input.records()) {
      const [amount] = line.match(/noop|addx (\S+)/, '"noop" or "addx 3"');
      during.push(x);
      if (amount.text === '') continue;
      during.push(x);
      x += amount.int();
    }
    if (during.length < WIDTH * HEIGHT) {
      input
        .slice(-1)
        .fail(`the program ends after ${during.length} of ${WIDTH * HEIGHT} cycles. Was it cut short?`);
    }
    return during;
  }

  part1(during: number[]): number {
    return [20, 60, 100, 140, 180, 220].reduce((sum, cycle) => sum + cycle * during[cycle - 1]!, 0);
  }

  part2(during: number[]): string {
    const pixels = during.map((x, cycle) => (Math.abs(x - (cycle % WIDTH)) <= 1 ? '#' : '.')).join('');
    return Array.from({ length: HEIGHT }, (_, row) => pixels.slice(row * WIDTH, (row + 1) * WIDTH)).join(
      '\n',
    );
  }
}
