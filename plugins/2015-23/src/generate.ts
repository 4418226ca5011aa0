import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** The shape of real programs: each part builds its own number, and b counts its Collatz steps, all within 31 bits. */
export function generate(random: Random, scale: number): string {
  const start = (): number => {
    for (;;) {
      const number = random.int(3, scaled(100_000, Math.min(scale, 10), 30));
      let value = number;
      while (value > 1 && value < 2 ** 31) value = value % 2 === 0 ? value / 2 : 3 * value + 1;
      if (value === 1) return number;
    }
  };
  const [first, second] = [['inc a', ...build(start())], build(start())];
  const step = ['inc b', 'jie a, +4', 'tpl a', 'inc a', 'jmp +2', 'hlf a'];
  const counting = [`jio a, +${step.length + 2}`, ...step, `jmp -${step.length + 1}`];
  return [`jio a, +${first.length + 2}`, ...first, `jmp +${second.length + 1}`, ...second, ...counting].join(
    '\n',
  );
}

/** The instructions that take a from 1 to this number. */
function build(number: number): string[] {
  if (number < 3) return times(number - 1, () => 'inc a');
  return [...build(Math.floor(number / 3)), 'tpl a', ...times(number % 3, () => 'inc a')];
}
