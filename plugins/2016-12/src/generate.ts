import { scaled, type Random } from '@adventkit/core';

/**
 * The shape of real programs: a Fibonacci number, a later one if `c` is set, and a product added to it. Running
 * it step by step takes exponential time, so its length of series stops at the real one.
 */
export function generate(random: Random, scale: number): string {
  const repeat = (counter: string, ...body: string[]): string[] => [
    ...body,
    `dec ${counter}`,
    `jnz ${counter} ${-body.length - 1}`,
  ];
  const factor = (): number => random.int(scaled(11, scale, 2), scaled(20, scale, 9));
  return [
    ...['a', 'b'].map((register) => `cpy 1 ${register}`),
    `cpy ${scaled(26, Math.min(scale, 1) ** 0.3)} d`,
    ...['jnz c 2', 'jnz 1 5', 'cpy 7 c', ...repeat('c', 'inc d')],
    ...repeat('d', 'cpy a c', ...repeat('b', 'inc a'), 'cpy c b'),
    `cpy ${factor()} c`,
    ...repeat('c', `cpy ${factor()} d`, ...repeat('d', 'inc a')),
  ].join('\n');
}

/** Solutions count on what the program does, which any cut would change. */
export const allowsCut = false;
