// Supply Stacks: https://adventofcode.com/2022/day/5
// A crate's column says which stack it is on, so leading spaces matter. Each part moves its own copy of the stacks.
import { between, natural, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

type Stack = string[];
type Move = [count: number, from: number, to: number];

interface Yard {
  readonly procedure: Input;
  readonly stacks: Stack[];
  readonly moves: Move[];
}

export default class SupplyStacks extends Solution<Yard> {
  static parseOnce = true;

  parse(input: Input): Yard {
    const [drawing, procedure] = input.halves('a blank line between the stacks and the moves');
    const stacks = readStacks(drawing);
    const label = between(1, stacks.length);
    return { procedure, stacks, moves: procedure.each`move ${natural} from ${label} to ${label}` };
  }

  part1(yard: Yard): string {
    return rearrange(yard, { keepsOrder: false });
  }

  part2(yard: Yard): string {
    return rearrange(yard, { keepsOrder: true });
  }
}

function rearrange(yard: Yard, { keepsOrder }: { keepsOrder: boolean }): string {
  const { procedure, moves } = yard;
  const stacks = yard.stacks.map((stack) => [...stack]);
  moves.forEach(([count, from, to], i) => {
    const source = stacks[from - 1]!;
    const target = stacks[to - 1]!;
    if (count > source.length)
      procedure.record(i).fail(`this moves ${count} crates from a stack of ${source.length}`);
    if (keepsOrder) for (const crate of source.splice(source.length - count)) target.push(crate);
    else for (let moved = 0; moved < count; moved++) target.push(source.pop()!);
  });
  const tops = stacks.map((stack) => stack.at(-1) ?? '').join('');
  if (tops === '') procedure.fail('expected some crates above these moves');
  if (tops.length < stacks.length)
    procedure.record(-1).warn('a stack ends empty, so the message lacks a letter. Was the input cut short?');
  return tops;
}

function readStacks(drawing: Input): Stack[] {
  const [labels, ...rows] = drawing.lines().reverse();
  const stacks = labels!.split().map((label, index): Stack => {
    return label.int() === index + 1 ? [] : label.fail(`expected the label ${index + 1}`);
  });
  rows.forEach((row, height) => {
    for (let index = 0; 4 * index < row.text.length; index++) {
      const cell = row.slice(4 * index, 4 * index + 4);
      if (cell.text.trim() === '') continue;
      if (!/^\[[A-Z]\] ?$/.test(cell.text))
        cell.fail('expected a crate such as "[A]", right above its label');
      const stack = stacks[index];
      if (stack?.length === height) stack.push(cell.text[1]!);
      else cell.fail('this crate stands on nothing. Were the leading spaces lost?');
    }
  });
  return stacks;
}
