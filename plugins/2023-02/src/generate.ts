import type { Random } from '@adventkit/core';

const COLOURS = ['red', 'green', 'blue'];

/** As in a real input, ids count up from 1 and every game shows every colour. */
export function generate(random: Random, scale: number): string {
  const length = Math.max(1, Math.round(100 * scale));
  return Array.from({ length }, (_, index) => `Game ${index + 1}: ${game(random)}`).join('\n');
}

function game(random: Random): string {
  const most = random.int(10, 20);
  const reveal = (colours: number): string =>
    random
      .shuffle(COLOURS)
      .slice(0, colours)
      .map((colour) => `${random.int(1, most)} ${colour}`)
      .join(', ');
  const others = Array.from({ length: random.int(2, 5) }, () => reveal(random.pick([1, 2, 2, 3, 3, 3])));
  return random.shuffle([reveal(3), ...others]).join('; ');
}
