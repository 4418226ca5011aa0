import { working } from '@adventkit/core';
import { times } from '@adventkit/lib';
import Day from './index.js';

const PATTERN = [0, 1, 0, -1];

function transform(signal: number[]): number[] {
  const total = (repeats: number): number =>
    signal.reduce((soFar, digit, at) => soFar + digit * PATTERN[Math.floor((at + 1) / repeats) % 4]!, 0);
  return signal.map((_, at) => Math.abs(total(at + 1)) % 10);
}

export default working(Day, {
  part1(signal, show, { phases }) {
    show.limit(signal.length, 1000, 'digits');
    for (let phase = 1; phase <= phases; phase++)
      show.row({ 'after phase': phase, signal: (signal = transform(signal)).join('') });
    return signal.slice(0, 8).join('');
  },
  part2(digits, show, { phases, repeats }) {
    const [offset, length] = [Number(digits.slice(0, 7).join('')), digits.length * repeats];
    show.limit(length - offset, 3_000_000, 'digits after the offset');
    show.note(`The offset ${offset} is in the second half of the ${length} digits.`);
    show.note(
      'There the pattern is all 0 before a digit and all 1 from it on, so each becomes a sum up to the end.',
    );
    const tail = times(length - offset, (at) => digits[(offset + at) % digits.length]!);
    for (let phase = 1; phase <= phases; phase++) {
      for (let at = tail.length - 2; at >= 0; at--) tail[at] = (tail[at]! + tail[at + 1]!) % 10;
      show.row({
        'after phase': phase,
        'at the offset': tail.slice(0, 8).join(''),
        'at the end': tail.slice(-8).join(''),
      });
    }
    return tail.slice(0, 8).join('');
  },
});
