import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { seatOf } from './seat.js';

/** A run of seats with one gap, clear of the first and last rows. The plane limits it to 1,000. */
export function generate(random: Random, scale: number): string {
  const length = Math.min(1000, scaled(800, scale, 6));
  const first = random.int(8, 1016 - length);
  const free = first + random.int(1, length - 2);
  const seats = range(first, first + length).filter((seat) => seat !== free);
  const passOf = (seat: number): string =>
    range(10)
      .map((at) => (at < 7 ? 'FB' : 'LR')[(seat >> (9 - at)) & 1])
      .join('');
  return random.shuffle(seats).map(passOf).join('\n');
}

/** Only one seat is missing between the first and the last. */
export function allowsCut(text: string): boolean {
  const seats = text.split('\n').map(seatOf);
  return Math.max(...seats) - Math.min(...seats) === seats.length;
}
