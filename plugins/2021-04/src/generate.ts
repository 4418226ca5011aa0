import { scaled, type Random } from '@adventkit/core';
import { chunks, range, sortBy, times } from '@adventkit/lib/collections';
import { SIDE, winningTurn } from './board.js';

/**
 * Every number is drawn once, 0 too. One board wins first and one last, neither on a 0, while others may win
 * together. Boards have no number twice, and pad those of one digit.
 */
export function generate(random: Random, scale: number): string {
  const draws = random.shuffle(range(Math.min(scaled(100, Math.sqrt(scale), 30), 100)));
  const turnOf = (board: number[]): number => winningTurn(board.map((number) => draws.indexOf(number)));
  for (;;) {
    const boards = times(scaled(100, scale, 4), () => random.sample(draws, SIDE * SIDE));
    const [first, second, ...later] = sortBy(boards.map(turnOf));
    const [last, previous] = later.reverse();
    if (first === second || last === previous || draws[first!] === 0 || draws[last!] === 0) continue;
    const pictures = boards.map((board) =>
      chunks(board, SIDE)
        .map((row) => row.map((number) => String(number).padStart(2)).join(' '))
        .join('\n'),
    );
    return [draws.join(), ...pictures].join('\n\n');
  }
}
