import { working, type Show } from '@adventkit/core';
import { windows } from '@adventkit/lib';
import Day from './index.js';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const STRAIGHT = new RegExp(
  windows([...ALPHABET], 3)
    .map((letters) => letters.join(''))
    .join('|'),
);

const differentPairs = (password: string): string[] => [...new Set(password.match(/(.)\1/g))];

/** Counts up by one, and on past every password that keeps a forbidden letter. */
function increment(password: string): string {
  const forbidden = password.search(/[iol]/);
  const at = forbidden >= 0 ? forbidden : password.search(/[^z]z*$/);
  const letter = ALPHABET[ALPHABET.indexOf(password[at]!) + 1]!;
  const next = (password.slice(0, at) + letter).padEnd(password.length, 'a');
  return 'iol'.includes(letter) ? increment(next) : next;
}

export function nextPassword(old: string, show: Show, pairsOf = differentPairs): string {
  show.note(`Counting up from ${old}, these have a straight, a pair, and no i, o or l.`);
  for (let password = increment(old); ; password = increment(password)) {
    const straight = STRAIGHT.exec(password)?.[0];
    const found = straight ? pairsOf(password) : [];
    if (found.length > 0) show.row({ password, straight, pairs: found, valid: found.length >= 2 });
    if (found.length >= 2) return password;
  }
}

export default working(Day, {
  part1: (old, show) => nextPassword(old, show),
  part2: (old, show) => nextPassword(new Day().part1(old), show),
});
