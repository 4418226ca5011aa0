import { working } from '@adventkit/core';
import { Counter, exactSum, sortBy } from '@adventkit/lib';
import { rotate } from './cipher.js';
import Day, { readRooms } from './index.js';

export const lettersOf = (name: string): Counter<string> => new Counter(name.replaceAll('-', ''));

/** The five commonest letters, with ties in the order of the alphabet. */
function commonest(name: string): [letter: string, times: number][] {
  return sortBy(lettersOf(name), ([letter, times]) => [-times, letter]).slice(0, 5);
}

const checksumOf = (name: string): string =>
  commonest(name)
    .map(([letter]) => letter)
    .join('');

export default working(Day, {
  parse: (input) => readRooms(input),
  part1: (rooms, show) =>
    exactSum(rooms, ([name, sector, checksum]) => {
      const real = checksum === checksumOf(name);
      show.row({
        room: `${name}${sector}[${checksum}]`,
        commonest: commonest(name).map((pair) => pair.join(' ')),
        real,
      });
      return real ? sector : 0;
    }),
  part2(rooms, show) {
    const real = rooms.filter(([name, , checksum]) => checksum === checksumOf(name));
    return real.find(([name, sector]) => {
      const decrypted = rotate(name, sector % 26)
        .replaceAll('-', ' ')
        .trim();
      show.row({ sector, shift: sector % 26, 'real room': decrypted });
      return /north ?pole/.test(decrypted);
    })![1];
  },
});
