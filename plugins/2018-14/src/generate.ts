import { scaled, type Random } from '@adventkit/core';
import { BitSet } from '@adventkit/lib/collections';
import { Scoreboard } from './scoreboard.js';

/**
 * Up to six digits that do appear, and late. They may start with 0, and half of them end with a 1, which is often the
 * first digit of a sum.
 */
export function generate(random: Random, scale: number): string {
  const recipes = scaled(21_000_000, Math.min(scale, 1) ** 2, 200);
  const length = Math.min(String(recipes).length, 6);
  const board = new Scoreboard();
  board.extendTo(recipes);
  const modulus = 10 ** length;
  const seen = new BitSet(modulus);
  const inOrder: number[] = [];
  for (let at = 0, window = 0; at < recipes; at++) {
    window = (10 * window + board.scores[at]!) % modulus;
    if (at >= length - 1 && seen.add(window)) inOrder.push(window);
  }
  const late = inOrder.slice(-Math.max(inOrder.length >> 4, 60));
  const endingInOne = late.filter((digits) => digits % 10 === 1);
  return String(random.pick(endingInOne.length > 0 && random.chance(0.5) ? endingInOne : late)).padStart(
    length,
    '0',
  );
}
