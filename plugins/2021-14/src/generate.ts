import { scaled, type Random } from '@adventkit/core';

/**
 * A rule for every pair of up to ten elements, all of which are in the template. It has one pair twice, and its ends may
 * match. As in real inputs, no rule makes three of a kind.
 */
export function generate(random: Random, scale: number): string {
  const elements = random.sample('BCFHKNOPSV', Math.min(scaled(10, Math.sqrt(scale), 3), 10));
  const filler = random.text(scaled(6, scale, 0), elements.join(''));
  const repeated = random.text(2, elements.join(''));
  const template = random.shuffle([...elements, ...filler, repeated, repeated]).join('');
  const rules = elements.flatMap((left) =>
    elements.map((right) => {
      const others = elements.filter((each) => each !== left || each !== right);
      return `${left}${right} -> ${random.pick(others)}`;
    }),
  );
  return `${template}\n\n${random.shuffle(rules).join('\n')}`;
}
