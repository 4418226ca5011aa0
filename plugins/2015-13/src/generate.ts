import { scaled, type Random } from '@adventkit/core';

const GUESTS = ['Ada', 'Ben', 'Cy', 'Dot', 'Eve', 'Flo', 'Gus', 'Hal'];

/**
 * Every guest, each with an initial of their own, rates every other, and some seating is a gain, as in real inputs.
 * Eight guests at most keep trying every order quick.
 */
export function generate(random: Random, scale: number): string {
  const guests = GUESTS.slice(0, scaled(8, scale ** 0.16, 3));
  const ring = random.shuffle(guests);
  const units = (guest: string, other: string): number => {
    if (ring.at(ring.indexOf(guest) - 1) === other) return random.int(50, 99);
    const isBeside = ring.at(ring.indexOf(other) - 1) === guest;
    return random.pick([-1, 1]) * random.int(1, isBeside ? 49 : 99);
  };
  const line = (guest: string, other: string): string => {
    const change = units(guest, other);
    return `${guest} would ${change > 0 ? 'gain' : 'lose'} ${Math.abs(change)} happiness units by sitting next to ${other}.`;
  };
  return guests
    .flatMap((guest) => guests.filter((other) => other !== guest).map((other) => line(guest, other)))
    .join('\n');
}
