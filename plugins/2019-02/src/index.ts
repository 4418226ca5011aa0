// 1202 Program Alarm: https://adventofcode.com/2019/day/2
// In real programs the output is linear in the noun and the verb, so three runs predict the pair. A run confirms
// it, and every pair is tried if the prediction fails.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { Machine } from '@adventkit/lib/intcode';

export { allowsCut, generate } from './generate.js';

const params = { noun: 12, verb: 2, target: 19_690_720 };
type Params = typeof params;

/** Nouns and verbs are below this. */
const WORDS = 100;

export default class ProgramAlarm extends Solution<Machine, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Machine {
    return Machine.from(input, { maxSteps: 100_000 });
  }

  part1(computer: Machine, { noun, verb }: Params): Integer {
    return output(computer, noun, verb);
  }

  part2(computer: Machine, { target }: Params): number {
    const base = Number(output(computer, 0, 0));
    const perNoun = Number(output(computer, 1, 0)) - base;
    const perVerb = Number(output(computer, 0, 1)) - base;
    const isRight = (noun: number, verb: number): boolean => output(computer, noun, verb) === target;
    for (let noun = 0; noun < WORDS; noun++) {
      const verb = (target - base - noun * perNoun) / perVerb;
      if (Number.isInteger(verb) && verb >= 0 && verb < WORDS && isRight(noun, verb))
        return WORDS * noun + verb;
    }
    return findPair(isRight) ?? computer.fail(`no noun and verb make the program give ${target}`);
  }
}

function output(computer: Machine, noun: number, verb: number): Integer {
  const run = computer.copy().write(1, noun).write(2, verb);
  run.finish();
  return run.read(0);
}

function findPair(test: (noun: number, verb: number) => boolean): number | undefined {
  for (let noun = 0; noun < WORDS; noun++) {
    for (let verb = 0; verb < WORDS; verb++) if (test(noun, verb)) return WORDS * noun + verb;
  }
  return undefined;
}
