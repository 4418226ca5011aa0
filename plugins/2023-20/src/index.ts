// Pulse Propagation: https://adventofcode.com/2023/day/20
// Part 1 is a simulation. Part 2 needs the regularity that real circuits are binary counters, each of which signals
// and resets at its own number. A conjunction feeds rx when all signal in one press, which is at the least common
// multiple. `periodsOf` checks every wire that can affect rx, so that this is proved, and refuses any other circuit.
//
//   broadcaster -> a -> b -> c     A counter with a period of 5, which is 101 in binary. The hub hears the bits
//   a, c -> hub                    of 1 and 4, and then sends to those of 1 and 2. That adds 3, so the count
//   hub -> a, b, inverter          overflows from 5 to 0.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { lcm } from '@adventkit/lib/numbers';
import { readCircuit, type Circuit, type Wire } from './circuit.js';
import { periodsOf } from './counters.js';

export { generate } from './generate.js';

const PRESSES = 1000;
/** Conjunctions in a ring pass a pulse round for ever. A real press sends a few pulses along a wire at most. */
const MOST_PULSES_PER_WIRE = 1000;

export default class PulsePropagation extends Solution<Circuit> {
  static parseOnce = true;

  parse(input: Input): Circuit {
    return readCircuit(input);
  }

  part1({ modules, wires, button }: Circuit): Integer {
    /** For a flip-flop, 1 if it is on. For a conjunction, how many high pulses it remembers. */
    const states = new Int32Array(modules.size);
    const memory = new Uint8Array(wires.length);
    /** Each pulse is twice its wire's index, plus 1 if it is high. */
    const queue: number[] = [];
    let [pulses, highs] = [0, 0];
    for (let press = 0; press < PRESSES; press++) {
      queue[0] = 2 * button.index;
      let length = 1;
      for (let head = 0; head < length; head++) {
        const { to, index }: Wire = wires[queue[head]! >> 1]!;
        let level = queue[head]! & 1;
        highs += level;
        if (to.kind === '%') {
          if (level === 1) continue;
          level = states[to.index]! ^= 1;
        } else if (to.kind === '&') {
          states[to.index]! += level - memory[index]!;
          memory[index] = level;
          level = states[to.index] === to.inputs.length ? 0 : 1;
        }
        for (const wire of to.outputs) queue[length++] = 2 * wire + level;
        if (length > MOST_PULSES_PER_WIRE * wires.length)
          to.place.fail('the pulses through this module do not settle');
      }
      pulses += length;
    }
    return BigInt(highs) * BigInt(pulses - highs);
  }

  part2(circuit: Circuit): Integer {
    return lcm(periodsOf(circuit));
  }
}
