// Trash Compactor: https://adventofcode.com/2025/day/6
// A problem is a run of columns that are not blank. Its numbers are read along the rows, and then down the columns.
// A line that stops early counts as blank from there, so trimmed line ends change nothing.
import { add, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { exactProduct, exactSum, max } from '@adventkit/lib/collections';
import { code } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const ZERO = code('0');
const ADVICE = 'Check that no leading spaces were lost';

interface Problem {
  readonly combine: (numbers: Integer[]) => Integer;
  readonly across: Integer[];
  readonly down: Integer[];
}

export default class TrashCompactor extends Solution<Problem[]> {
  static parseOnce = true;

  parse(input: Input): Problem[] {
    const lines = input.lines().filter(({ text }) => text.trim() !== '');
    const signs = lines.pop() ?? input;
    for (const line of lines) refuseOthers(line, /[^\d ]/, 'a digit or a space');
    refuseOthers(signs, /[^+* ]/, '"+" or "*" on the last line');
    if (lines.length === 0) signs.fail('expected numbers above these signs');

    const texts = lines.map(({ text }) => text);
    const width = max([...lines, signs], ({ text }) => text.length);
    const problems: Problem[] = [];
    for (let from = 0; from <= width;) {
      const to = nextBlank(texts, from);
      if (from < to) problems.push(readProblem(lines, signs, from, to));
      else if (signs.text[to]?.trim()) signs.slice(to).fail('expected numbers above this sign');
      from = to + 1;
    }
    return problems;
  }

  part1(problems: Problem[]): Integer {
    return exactSum(problems, ({ combine, across }) => combine(across));
  }

  part2(problems: Problem[]): Integer {
    return exactSum(problems, ({ combine, down }) => combine(down));
  }
}

function refuseOthers(line: Input, other: RegExp, wanted: string): void {
  const at = line.text.search(other);
  if (at >= 0) line.slice(at).fail(`expected ${wanted}`);
}

/** Negative where there is a space, a sign or nothing. */
function digitAt(text: string, column: number): number {
  return column < text.length ? text.charCodeAt(column) - ZERO : -1;
}

/** The first column from this one that has no digit. */
function nextBlank(texts: string[], column: number): number {
  for (let row = 0; row < texts.length;) {
    if (digitAt(texts[row]!, column) < 0) row++;
    else {
      column++;
      row = 0;
    }
  }
  return column;
}

function readProblem(lines: Input[], signs: Input, from: number, to: number): Problem {
  const sign = signs.text.slice(from, to + 1).trim();
  if (sign !== '+' && sign !== '*') signs.slice(from).fail(`expected one sign for this problem. ${ADVICE}`);
  const across: Integer[] = [];
  const down: Integer[] = [];
  for (let column = from; column < to; column++) down.push(0);
  for (const line of lines) {
    const { text } = line;
    let value: Integer = 0;
    let numbers = 0;
    for (let column = from, before = -1; column < to; column++) {
      const digit = digitAt(text, column);
      if (digit >= 0) {
        if (before < 0) numbers++;
        value = append(value, digit);
        down[column - from] = append(down[column - from]!, digit);
      }
      before = digit;
    }
    if (numbers !== 1) line.slice(from).fail(`expected one number here. ${ADVICE}`);
    across.push(value);
  }
  return { combine: sign === '+' ? exactSum : exactProduct, across, down };
}

/** Real numbers are short, and skip the checks that exact arithmetic makes. */
function append(value: Integer, digit: number): Integer {
  return typeof value === 'number' && value < 1e14 ? value * 10 + digit : add(multiply(value, 10), digit);
}
