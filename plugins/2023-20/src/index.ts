// Pulse Propagation: https://adventofcode.com/2023/day/20
// Part 1 is a simulation. Part 2 needs the regularity that real circuits are binary counters, each of which signals
// and resets at its own number. A conjunction feeds rx when all signal in one press, which is at the least common
// multiple. `periodsOf` checks every wire that can affect rx, so that this is proved, and refuses any other circuit.
//
//   broadcaster -> a -> b -> c     A counter with a period of 5, which is 101 in binary. The hub hears the bits
//   a, c -> hub                    of 1 and 4, and then sends to those of 1 and 2. That adds 3, so the count
//   hub -> a, b, inverter          overflows from 5 to 0.
import { multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { lcm } from '@adventkit/lib/numbers';
import { readCircuit, type Circuit } from './circuit.js';
import { periodsOf } from './counters.js';
import { countPulses } from './pulses.js';

export { allowsCut, generate } from './generate.js';

const PRESSES = 1000;

export default class PulsePropagation extends Solution<Circuit> {
  static parseOnce = true;

  parse(input: Input): Circuit {
    return readCircuit(input);
  }

  part1(circuit: Circuit): Integer {
    const { lows, highs } = countPulses(circuit, PRESSES);
    return multiply(lows, highs);
  }

  part2(circuit: Circuit): Integer {
    return lcm(periodsOf(circuit));
  }
}
