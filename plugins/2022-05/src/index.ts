// Supply Stacks: https://adventofcode.com/2022/day/5
// A crate's column says which stack it is on, so leading spaces matter. Each part moves the crates of its own parse.
import { Solution, type Input } from '@adventkit/core';

type Stack = string[];
type Move = { line: Input; count: number; from: Stack; to: Stack };
type Yard = { stacks: Stack[]; moves: Move[] };

export default class SupplyStacks extends Solution<Yard> {
  parse(input: Input): Yard {
    const [drawing, procedure] = input.cut(/\n\s*\n/, 'a blank line between the stacks and the moves');
    const stacks = readStacks(drawing);
    const stack = (label: Input): Stack =>
      stacks[label.int() - 1] ?? label.fail(`there is no stack ${label.text}`);
    const moves = procedure.records().map((line) => {
      const [count, from, to] = line.match(/move (\d+) from (\d+) to (\d+)/, '"move 1 from 2 to 3"');
      return { line, count: count.int(), from: stack(from), to: stack(to) };
    });
    return { stacks, moves };
  }

  part1(yard: Yard): string {
    return rearrange(yard, (crates, { from, to }) => (from === to ? crates : crates.reverse()));
  }

  part2(yard: Yard): string {
    return rearrange(yard, (crates) => crates);
  }
}

function rearrange({ stacks, moves }: Yard, carry: (crates: Stack, move: Move) => Stack): string {
  for (const move of moves) {
    const { line, count, from, to } = move;
    if (count > from.length) line.fail(`this moves ${count} crates from a stack of ${from.length}`);
    to.push(...carry(from.splice(from.length - count), move));
  }
  return stacks.map((stack) => stack.at(-1) ?? '').join('');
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
