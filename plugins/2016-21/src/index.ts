// Scrambled Letters and Hash: https://adventofcode.com/2016/day/21
// Part 2 undoes the operations from the last. A rotation by a letter's position is undone by trying each place
// that the letter could have had. With eight letters just one fits, and with other lengths every one is followed.
import {
  between,
  char,
  either,
  InputError,
  natural,
  oneOf,
  optional,
  pattern,
  refuse,
  Solution,
  type Input,
} from '@adventkit/core';
import { range } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const params = { password: 'abcdefgh', scrambled: 'fbgdceah' };
type Params = typeof params;

interface Operation {
  readonly apply: (text: string) => string;
  /** Every text that gives this one. */
  readonly undo: (text: string) => string[];
}

export default class ScrambledLettersAndHash extends Solution<Operation[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { password }: Params): Operation[] {
    const place = between(0, password.length - 1);
    const letter = char.where((mark) => password.includes(mark), `a letter of ${password}`);
    const operation = either(
      pattern`swap position ${place} with position ${place}`.map(([x, y]) =>
        symmetric((text) => swap(text, x, y)),
      ),
      pattern`swap letter ${letter} with letter ${letter}`.map(([a, b]) =>
        symmetric((text) => swap(text, text.indexOf(a), text.indexOf(b))),
      ),
      pattern`reverse positions ${place} through ${place}`
        .where(([x, y]) => x <= y, 'the lower position first')
        .map(([x, y]) => symmetric((text) => reverse(text, x, y))),
      pattern`move position ${place} to position ${place}`.map(([x, y]) => moving(x, y)),
      pattern`rotate ${oneOf('left', 'right')} ${natural} step${optional(oneOf('s'))}`.map(([way, steps]) =>
        rotating(way === 'right' ? steps : -steps),
      ),
      pattern`rotate based on position of letter ${letter}`.map(([mark]) => rotatingBy(mark)),
    );
    return input.each`${operation}`.map(([found]) => found);
  }

  part1(operations: Operation[], { password }: Params): string {
    return operations.reduce((text, { apply }) => apply(text), password);
  }

  part2(operations: Operation[], { password, scrambled }: Params): string {
    if ([...scrambled].sort().join() !== [...password].sort().join())
      throw new InputError(`${scrambled} does not have the letters of ${password}. Set both parameters`);
    const texts = operations.reduceRight(
      (later, { undo }) => (later.length === 1 ? undo(later[0]!) : later.flatMap(undo)),
      [scrambled],
    );
    return texts.length === 1 ? texts[0]! : refuse(`${texts.length} passwords scramble to ${scrambled}`);
  }
}

function symmetric(apply: Operation['apply']): Operation {
  return { apply, undo: (text) => [apply(text)] };
}

function moving(from: number, to: number): Operation {
  return { apply: (text) => move(text, from, to), undo: (text) => [move(text, to, from)] };
}

function rotating(steps: number): Operation {
  return { apply: (text) => rotate(text, steps), undo: (text) => [rotate(text, -steps)] };
}

/**
 * With eight letters, each place leads to a different one, so the rotation can be undone:
 *
 *     from  0 1 2 3 4 5 6 7
 *     to    1 3 5 7 2 4 6 0
 */
function rotatingBy(letter: string): Operation {
  const stepsFrom = (place: number): number => place + (place >= 4 ? 2 : 1);
  return {
    apply: (text) => rotate(text, stepsFrom(text.indexOf(letter))),
    undo: (text) =>
      range(text.length)
        .filter((place) => text[(place + stepsFrom(place)) % text.length] === letter)
        .map((place) => rotate(text, -stepsFrom(place))),
  };
}

function swap(text: string, x: number, y: number): string {
  let swapped = '';
  for (let at = 0; at < text.length; at++) swapped += text[at === x ? y : at === y ? x : at]!;
  return swapped;
}

function reverse(text: string, first: number, last: number): string {
  let reversed = '';
  for (let at = 0; at < text.length; at++)
    reversed += text[at < first || at > last ? at : first + last - at]!;
  return reversed;
}

function move(text: string, from: number, to: number): string {
  const rest = text.slice(0, from) + text.slice(from + 1);
  return rest.slice(0, to) + text[from]! + rest.slice(to);
}

/** To the right, or to the left by a negative number of steps. */
export function rotate(text: string, steps: number): string {
  const cut = -steps % text.length;
  return text.slice(cut) + text.slice(0, cut);
}
