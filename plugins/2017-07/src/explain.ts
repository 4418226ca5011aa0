import { working, type DataOf } from '@adventkit/core';
import { cartesian, max, min } from '@adventkit/lib';
import Day from './index.js';

export type Program = DataOf<typeof Day>[number];

/** The weight of a program with all that it holds, or NaN if any disc there is unbalanced. */
function balancedWeight(program: Program, weightOf: (program: Program) => number): number {
  const totals = program.above.map((held) => balancedWeight(held, weightOf));
  return totals.every((total) => total === totals[0])
    ? totals.reduce((a, b) => a + b, weightOf(program))
    : NaN;
}

export const totalsOn = ({ above }: Program): number[] => above.map(({ total }) => Number(total));
export const isUnbalanced = (program: Program): boolean => new Set(totalsOn(program)).size > 1;

export default working(Day, {
  part1(tower, show) {
    for (const { name, below, above } of tower)
      show.row({
        program: name,
        'held by': below?.name ?? '(nobody)',
        holds: above.map((held) => held.name),
      });
    return tower.find(({ below }) => !below)!.name;
  },
  part2(tower, show) {
    const unbalanced = tower.filter(isUnbalanced);
    show.note('These discs are unbalanced, from the bottom up.');
    for (const disc of unbalanced) {
      for (const { name, weight, total } of disc.above)
        show.row({ 'disc of': disc.name, holds: name, 'own weight': weight, 'with all above': total });
    }
    // The wrong weight is out by as much as any disc is, so each program is tried with that much less and more.
    const error = max(totalsOn(unbalanced[0]!)) - min(totalsOn(unbalanced[0]!));
    const [wrong, change] = cartesian(tower, [-error, error]).find(
      ([suspect, by]) =>
        suspect.weight + by >= 0 &&
        balancedWeight(tower[0]!, (one) => one.weight + (one === suspect ? by : 0)) >= 0,
    )!;
    show.note(
      `Every disc balances if ${wrong.name} weighs ${wrong.weight + change}, and not ${wrong.weight}.`,
    );
    return wrong.weight + change;
  },
});
