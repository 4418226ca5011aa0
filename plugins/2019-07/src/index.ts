// Amplification Circuit: https://adventofcode.com/2019/day/7
// Every order of the phases is tried. A machine pauses at each output, so five of them pass a signal along in turn.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { max, range } from '@adventkit/lib/collections';
import { permutations } from '@adventkit/lib/combinatorics';
import { Machine } from '@adventkit/lib/intcode';

export { allowsCut, generate } from './generate.js';

export default class AmplificationCircuit extends Solution<Machine> {
  static parseOnce = true;

  parse(input: Input): Machine {
    return Machine.from(input, { maxSteps: 100_000 });
  }

  part1(software: Machine): Integer {
    return bestChain(software, range(5), 0);
  }

  part2(software: Machine): Integer {
    return max(permutations(range(5, 10)), (phases) => feedBack(software, phases));
  }
}

/** Orders that start alike share those amplifiers' work. */
function bestChain(software: Machine, phases: number[], signal: Integer): Integer {
  if (phases.length === 0) return signal;
  return max(phases, (phase, at) =>
    bestChain(
      software,
      phases.toSpliced(at, 1),
      amplify(software.copy().send(phase), signal) ?? silent(software),
    ),
  );
}

function feedBack(software: Machine, phases: number[]): Integer {
  const amplifiers = phases.map((phase) => software.copy().send(phase));
  for (let thrust: Integer | undefined; ;) {
    let signal: Integer | undefined = thrust ?? 0;
    for (const amplifier of amplifiers) {
      signal = amplify(amplifier, signal);
      if (signal === undefined) return thrust ?? silent(amplifier);
    }
    thrust = signal;
  }
}

/** An amplifier's next output, or `undefined` once it has halted. */
function amplify(amplifier: Machine, signal: Integer): Integer | undefined {
  const output = amplifier.send(signal).next();
  return amplifier.isWaiting
    ? amplifier.fail('the amplifier waits for a second signal before it gives one')
    : output;
}

function silent(amplifier: Machine): never {
  return amplifier.fail('the amplifier halts without an output');
}
