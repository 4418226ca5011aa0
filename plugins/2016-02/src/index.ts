// Bathroom Security: https://adventofcode.com/2016/day/2
// Each keypad is a small grid with walls round its buttons, and a move into a wall is ignored.
import { Input, Solution } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { facings } from '@adventkit/lib/points';

export { generate } from './generate.js';

const WALL = code('#');
export const SQUARE = '123\n456\n789';
export const DIAMOND = '##1##\n#234#\n56789\n#ABC#\n##D##';

export default class BathroomSecurity extends Solution<Uint8Array[]> {
  static parseOnce = true;

  parse(input: Input): Uint8Array[] {
    return input.records().map((line) => facings(line, 'URDL'));
  }

  part1(lines: Uint8Array[]): string {
    return bathroomCode(lines, SQUARE);
  }

  part2(lines: Uint8Array[]): string {
    return bathroomCode(lines, DIAMOND);
  }
}

function bathroomCode(lines: Uint8Array[], layout: string): string {
  const keypad = FlatGrid.read(Input.from(layout), undefined, { border: WALL });
  const { cells, steps } = keypad;
  let finger = keypad.find('5');
  let pressed = '';
  for (const ways of lines) {
    for (const way of ways) if (cells[finger + steps[way]!] !== WALL) finger += steps[way]!;
    pressed += String.fromCharCode(cells[finger]!);
  }
  return pressed;
}
