import { scaled, type Random } from '@adventkit/core';

/**
 * The shape of real programs: a factorial whose last turns toggle every other line of the ending, which then adds
 * a product. Only that product's factors vary, since solvers rely on where the loops are.
 */
export function generate(random: Random, scale: number): string {
  const loop = (counter: string, ...body: string[]): string[] => [...body, `jnz ${counter} ${-body.length}`];
  const factor = (): number => random.int(scaled(70, scale, 2), scaled(99, scale, 9));
  const multiplying = loop('d', 'cpy b c', ...loop('c', 'inc a', 'dec c'), 'dec d');
  const doubling = ['cpy b c', 'cpy c d', ...loop('d', 'dec d', 'inc c')];
  const turn = ['cpy a d', 'cpy 0 a', ...multiplying, 'dec b', ...doubling, 'tgl c'];
  const ending = [
    `cpy ${factor()} c`,
    ...loop('c', `jnz ${factor()} d`, ...loop('d', 'inc a', 'inc d'), 'inc c'),
  ];
  return ['cpy a b', 'dec b', ...turn, `cpy ${-turn.length - 1} c`, 'jnz 1 c', ...ending].join('\n');
}

/** Solutions count on what the program does, which any cut would change. */
export const allowsCut = false;
