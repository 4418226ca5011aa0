// Recursive Circus: https://adventofcode.com/2017/day/7
// A wrong weight unbalances only discs below it, so it stands on the highest unbalanced one. Each program there is
// given the weight that would match its neighbour, and the repair is the one that balances the whole tower.
import {
  add,
  letters,
  list,
  natural,
  optional,
  pattern,
  refuse,
  Solution,
  type Input,
  type Integer,
} from '@adventkit/core';

export { generate } from './generate.js';

interface Program {
  readonly name: string;
  weight: number;
  readonly above: Program[];
  total: Integer;
  below?: Program;
}

/** Every program comes after the one that holds it. */
type Tower = Program[];

export default class RecursiveCircus extends Solution<Tower> {
  static parseOnce = true;

  parse(input: Input): Tower {
    const lines = input.each`${letters} (${natural})${optional(pattern` -> ${list(letters, ',')}`)}`;
    const named = new Map<string, Program>();
    const listed = lines.map(([name, weight], i) => {
      const program: Program = { name, weight, above: [], total: weight, below: undefined };
      if (named.has(name)) input.record(i).fail(`${name} is listed twice`);
      named.set(name, program);
      return program;
    });
    lines.forEach(([, , held], i) => {
      for (const name of held?.[0] ?? []) {
        const program =
          named.get(name) ?? input.record(i).fail(`${name} has no line. Was the input cut short?`);
        if (program.below) input.record(i).fail(`${name} is held up twice`);
        program.below = listed[i];
        listed[i]!.above.push(program);
      }
    });

    const programs = listed.filter(({ below }) => !below);
    if (programs.length !== 1) input.fail(`expected one program at the bottom, found ${programs.length}`);
    for (const { above } of programs) for (const program of above) programs.push(program);
    if (programs.length < listed.length) input.fail('some programs hold each other up in a circle');
    for (let i = programs.length - 1; i > 0; i--) {
      const { below, total } = programs[i]!;
      below!.total = add(below!.total, total);
    }
    return programs;
  }

  part1(programs: Tower): string {
    return programs[0]!.name;
  }

  part2(programs: Tower): Integer {
    const unbalanced = programs.filter(({ above }) => above.some(({ total }) => total !== above[0]!.total));
    const { above } = unbalanced.at(-1) ?? refuse('the tower is balanced already, so no weight is wrong');
    const weights = above.flatMap((suspect, i) => {
      const change = add(above.at(i - 1)!.total, -suspect.total);
      return balances(suspect, change, unbalanced)
        ? stackOn(suspect).map(({ weight }) => add(weight, change))
        : [];
    });
    const repairs = weights.filter((weight) => weight >= 0);
    if (repairs.length !== 1) refuse(`expected one weight that balances the tower, found ${repairs.length}`);
    return repairs[0]!;
  }
}

/** Whether this change to a program's weight leaves every disc balanced. */
function balances(suspect: Program, change: Integer, unbalanced: Program[]): boolean {
  const changed = new Set([suspect]);
  for (const program of changed) {
    const wanted = add(program.total, change);
    if (!program.below) break;
    if (program.below.above.some((other) => other !== program && add(other.total, -wanted) != 0))
      return false;
    changed.add(program.below);
  }
  return unbalanced.every((program) => changed.has(program));
}

/** A program and those that stand alone above it, any of which could take the change. */
function stackOn(program: Program): Program[] {
  const stack = [program];
  for (const { above } of stack) if (above.length === 1) stack.push(above[0]!);
  return stack;
}
