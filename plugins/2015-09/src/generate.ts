import { scaled, type Random } from '@adventkit/core';
import { pairs } from '@adventkit/lib/combinatorics';

const PLACES = ['Avalon', 'Brigadoon', 'Camelot', 'ElDorado', 'Lyonesse', 'Mu', 'Thule', 'Xanadu', 'Ys'];

/** Every pair of places comes once. There are at most nine, so that trying every order stays quick. */
export function generate(random: Random, scale: number): string {
  const places = random.sample(PLACES, Math.min(scaled(8, scale ** 0.2, 4), PLACES.length));
  return Array.from(pairs(places), ([from, to]) => `${from} to ${to} = ${random.int(2, 150)}`).join('\n');
}

/** Every two places still have their distance. */
export function allowsCut(text: string): boolean {
  const { size } = new Set(text.match(/\S+(?= to | = )/g));
  return text.split('\n').length === (size * (size - 1)) / 2;
}
