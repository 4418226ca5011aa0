// Sensor Boost: https://adventofcode.com/2019/day/9
// The computer is a library, since other days run on it too.
import { Solution, type Input } from '@adventkit/core';
import { Intcode } from '@adventkit/intcode';

export default class SensorBoost extends Solution<Intcode> {
  parse(input: Input): Intcode {
    return new Intcode(input);
  }

  part1(computer: Intcode): string {
    return boost(computer, 1n);
  }

  part2(computer: Intcode): string {
    return boost(computer, 2n);
  }
}

function boost(computer: Intcode, mode: bigint): string {
  return [...computer.run(() => mode)].join(',') || computer.fail('the program halts without an output');
}
