import { working, type Show } from '@adventkit/core';
import { DIRECTIONS, Grid, move } from '@adventkit/lib';
import Day, { DIAMOND, SQUARE } from './index.js';

function bathroomCode(lines: Uint8Array[], show: Show, layout: string): string {
  const keypad = Grid.read(layout);
  show.map('The keypad', layout.replaceAll('#', ' '));
  let finger = keypad.find('5');
  const pressed = lines.map((ways, index) => {
    const from = keypad.at(finger);
    const buttons = Array.from(ways, (way) => {
      const next = move(finger, DIRECTIONS[way]!);
      if (keypad.has(next) && keypad.at(next) !== '#') finger = next;
      return keypad.at(finger);
    });
    show.row({
      line: index + 1,
      from,
      presses: keypad.at(finger),
      'button after each move': buttons.join(''),
    });
    return keypad.at(finger);
  });
  return pressed.join('');
}

export default working(Day, {
  part1: (lines, show) => bathroomCode(lines, show, SQUARE),
  part2: (lines, show) => bathroomCode(lines, show, DIAMOND),
});
