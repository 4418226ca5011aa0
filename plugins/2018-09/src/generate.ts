import { scaled, type Random } from '@adventkit/core';

/** A game in which someone scores. In small ones the last marble often scores too, so stopping one short shows. */
export function generate(random: Random, scale: number): string {
  const players = scaled(random.int(400, 490), Math.sqrt(scale) / (scale < 0.05 ? 3 : 1), 3);
  const marbles = scaled(random.int(70_000, 73_000), scale, 46);
  const last = scale < 0.05 && random.chance(0.5) ? marbles - (marbles % 23) : marbles;
  return `${players} players; last marble is worth ${last} points`;
}
