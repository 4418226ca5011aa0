import { scaled, type Random } from '@adventkit/core';

const BAG = Object.entries({ red: 12, green: 13, blue: 14 });

/**
 * As in a real input, ids count up from 1 and every game shows every colour. A small input has short games, in which
 * many counts are just at the bag's limit, or one past it.
 */
export function generate(random: Random, scale: number): string {
  const length = scaled(100, scale, 3);
  return Array.from({ length }, (_, index) => `Game ${index + 1}: ${game(random, scale < 0.1)}`).join('\n');
}

function game(random: Random, isSmall: boolean): string {
  const most = random.int(10, isSmall ? 14 : 20);
  const count = (limit: number): number =>
    random.chance(isSmall ? 0.3 : 0.03) ? limit + Number(random.chance(0.25)) : random.int(1, most);
  const reveal = (colours: number): string =>
    random
      .sample(BAG, colours)
      .map(([colour, limit]) => `${count(limit)} ${colour}`)
      .join(', ');
  const length = isSmall ? random.int(1, 2) : random.int(2, 5);
  const others = Array.from({ length }, () => reveal(random.pick([1, 2, 2, 3, 3, 3])));
  return random.shuffle([reveal(3), ...others]).join('; ');
}
