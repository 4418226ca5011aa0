import { scaled, type Random } from '@adventkit/core';
import { count, max, range, times } from '@adventkit/lib/collections';

const STACKS = 9;
const ROWS = 8;

/**
 * Nine stacks in eight padded rows, which many solutions build in. Some move takes ten crates or more, and stacks run
 * empty on the way, but none ends so.
 */
export function generate(random: Random, scale: number): string {
  const heights = random.shuffle([3, 4, 5, 6, 7, 7, 8, 8, ROWS]);
  const crate = (): string => `[${random.pick('BCDFGHJLMNPQRSTVWZ')}]`;
  const rows = times(ROWS, (row) =>
    heights.map((height) => (height >= ROWS - row ? crate() : '   ')).join(' '),
  );
  const labels = times(STACKS, (stack) => ` ${stack + 1} `).join(' ');

  const moves: string[] = [];
  const tallest = (): number => heights.indexOf(max(heights));
  const anyBut = (stack: number): number => (stack + random.int(1, STACKS - 1)) % STACKS;
  const move = (crates: number, from: number, to: number): void => {
    heights[from]! -= crates;
    heights[to]! += crates;
    moves.push(`move ${crates} from ${from + 1} to ${to + 1}`);
  };
  const pile = tallest();
  const first = anyBut(pile);
  move(heights[first]!, first, pile);
  move(10, pile, random.chance(0.5) ? first : anyBut(pile));
  const length = scaled(500, scale < 1 ? scale ** 1.1 : scale, 3);
  // Each empty stack will take a move to fill, so the last spare move must leave a crate behind.
  const spare = (): number => length - moves.length - count(heights, (height) => height === 0);
  while (spare() > 0) {
    const kept = spare() === 1 ? 1 : 0;
    const from = random.pick(range(STACKS).filter((stack) => heights[stack]! > kept));
    move(random.int(1, heights[from]! - kept), from, anyBut(from));
  }
  while (heights.includes(0)) move(random.int(1, 3), tallest(), heights.indexOf(0));
  return [...rows, labels, '', ...moves].join('\n');
}
