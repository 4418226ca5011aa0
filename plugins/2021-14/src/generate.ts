import { scaled, type Random } from '@adventkit/core';

/** A rule for every pair of up to ten elements, all of which are in the template. It has one pair twice, and its ends may match. */
export function generate(random: Random, scale: number): string {
  const elements = random.sample('BCFHKNOPSV', Math.min(scaled(10, Math.sqrt(scale), 3), 10));
  const filler = random.text(scaled(6, scale, 0), elements.join(''));
  const repeated = random.text(2, elements.join(''));
  const template = random.shuffle([...elements, ...filler, repeated, repeated]).join('');
  const rules = elements.flatMap((left) =>
    elements.map((right) => `${left}${right} -> ${random.pick(elements)}`),
  );
  return `${template}\n\n${random.shuffle(rules).join('\n')}`;
}
