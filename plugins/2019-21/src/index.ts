// Springdroid Adventure: https://adventofcode.com/2019/day/21
// The droid jumps as soon as a hole is within three tiles and it can land. When it runs, it must also be able to
// step or jump on from there. That crosses the hulls of real programs, and a fall is reported with its hull.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { Machine } from '@adventkit/lib/intcode';

/** A cut would move the program's addresses. */
export const allowsCut = false;

/** J = not (A and B and C) and D. */
const JUMP_EARLY = ['OR A J', 'AND B J', 'AND C J', 'NOT J J', 'AND D J'];
/** J = J and (E or H). */
const LOOK_AHEAD = ['OR E T', 'OR H T', 'AND T J'];

export default class SpringdroidAdventure extends Solution<Machine> {
  static parseOnce = true;

  parse(input: Input): Machine {
    return Machine.from(input, { maxSteps: 2e7 });
  }

  part1(droid: Machine): Integer {
    return survey(droid.copy(), [...JUMP_EARLY, 'WALK']);
  }

  part2(droid: Machine): Integer {
    return survey(droid.copy(), [...JUMP_EARLY, ...LOOK_AHEAD, 'RUN']);
  }
}

function survey(droid: Machine, script: string[]): Integer {
  const { text, values } = droid.sendLines(...script).runText();
  const hull = /^#[#.]+$/m.exec(text)?.[0];
  if (hull) droid.fail(`the droid falls through a hull that this script cannot cross, ${hull}`);
  return values.at(-1) ?? droid.fail('the droid reports no hull damage');
}
