// Security Through Obscurity: https://adventofcode.com/2016/day/4
// A checksum is right when its letters fall in rank, and no other letter outranks its last. Part 2 enciphers the
// words that it wants under all 26 shifts, so that no name needs deciphering.
import { chars, natural, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, times } from '@adventkit/lib/collections';
import { ALPHABET, rotate } from './cipher.js';

export { generate } from './generate.js';

type Room = [name: string, sector: number, checksum: string];

const A = ALPHABET.charCodeAt(0);

export default class SecurityThroughObscurity extends Solution<Room[]> {
  static parseOnce = true;

  parse(input: Input): Room[] {
    const ranks = new Int32Array(ALPHABET.length);
    return readRooms(input).filter(([name, , checksum]) => isReal(name, checksum, ranks));
  }

  part1(realRooms: Room[]): Integer {
    return exactSum(realRooms, ([, sector]) => sector);
  }

  part2(realRooms: Room[]): number {
    const wanted = times(26, (shift) =>
      ['northpole', 'north-pole'].map((words) => rotate(words, 26 - shift)),
    );
    const stores = realRooms.filter(([name, sector]) =>
      wanted[sector % 26]!.some((words) => name.includes(words)),
    );
    if (stores.length !== 1)
      refuse(`expected one real room named after the North Pole, found ${stores.length}`);
    return stores[0]![1];
  }
}

export function readRooms(input: Input): Room[] {
  return input.each`${chars(`${ALPHABET}-`, 'a name')}${natural}[${chars(ALPHABET, 'a checksum')}]`;
}

/** `ranks` is room to work in. A letter's rank is 26 for each time that it comes, less its place in the alphabet. */
function isReal(name: string, checksum: string, ranks: Int32Array): boolean {
  for (let letter = 0; letter < 26; letter++) ranks[letter] = -letter;
  for (let at = 0; at < name.length; at++) {
    const letter = name.charCodeAt(at) - A;
    if (letter >= 0) ranks[letter]! += 26;
  }
  let lowest = 2 ** 30;
  for (let place = 0; place < checksum.length; place++) {
    const rank = ranks[checksum.charCodeAt(place) - A]!;
    if (rank <= 0 || rank >= lowest) return false;
    lowest = rank;
  }
  // A short checksum is right only if it has every letter of the name.
  if (checksum.length < 5) lowest = 1;
  let leaders = 0;
  for (let letter = 0; letter < 26; letter++) if (ranks[letter]! >= lowest) leaders++;
  return leaders === checksum.length && leaders <= 5;
}
