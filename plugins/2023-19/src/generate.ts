import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import type { Box } from '@adventkit/lib/ranges';

const CATEGORIES = 'xmas';

/**
 * The workflows form a tree, in any order, and every rule parts the ratings that can reach it. A category is often
 * tested twice on one path, and many parts have a rating that is exactly a rule's limit.
 */
export function generate(random: Random, scale: number): string {
  const count = scaled(560, scale, 3);
  const names = random.names(count - 1, count < 100 ? 2 : 3, 'bcdfghjklmnpqrstvxz');
  const limits: number[][] = [[], [], [], []];
  const waiting: [string, Box][] = [['in', times(4, () => ({ first: 1, last: 4000 }))]];
  const workflows: string[] = [];
  for (const [name, whole] of waiting) {
    const target = (box: Box): string => {
      const isNeeded = waiting.length === workflows.length + 1;
      // A workflow makes up to three cuts, and each leaves at least a third.
      const hasRoom = box.some(({ first, last }) => last - first > 100);
      if (names.length === 0 || !hasRoom || (!isNeeded && random.chance(0.45))) return random.pick('AR');
      waiting.push([names.at(-1)!, box]);
      return names.pop()!;
    };
    let box = whole;
    const rules: string[] = [];
    for (let left = random.int(1, 3); left > 0; left--) {
      const roomy = [0, 1, 2, 3].filter((category) => box[category]!.last - box[category]!.first > 3);
      const category = random.pick(roomy);
      const { first, last } = box[category]!;
      const margin = Math.ceil((last - first) / 3);
      const cut = random.int(first + margin, last - margin);
      const [below, above] = [
        box.with(category, { first, last: cut - 1 }),
        box.with(category, { first: cut, last }),
      ];
      const isLess = random.chance(0.5);
      limits[category]!.push(isLess ? cut : cut - 1);
      rules.push(
        `${CATEGORIES[category]}${isLess ? '<' : '>'}${limits[category]!.at(-1)}:${target(isLess ? below : above)}`,
      );
      box = isLess ? above : below;
    }
    workflows.push(`${name}{${[...rules, target(box)].join()}}`);
  }

  const rating = (own: number[], category: number): string =>
    `${CATEGORIES[category]}=${own.length > 0 && random.chance(0.5) ? random.pick(own) : random.int(1, 4000)}`;
  const parts = times(scaled(200, scale, 3), () => `{${limits.map(rating).join()}}`);
  return `${random.shuffle(workflows).join('\n')}\n\n${parts.join('\n')}`;
}
