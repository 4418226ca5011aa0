import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const SHADES = ['shiny', 'dull', 'pale', 'dark', 'faded', 'dotted', 'bright', 'muted', 'plaid', 'wavy'];
const HUES = ['gold', 'red', 'teal', 'plum', 'olive', 'aqua', 'beige', 'green'];

/**
 * A rule for every colour, with counts of one digit. The bags form a few layers, so that recursion needs no cache.
 * Shiny gold lies in the middle, and a bag is often reached in two ways.
 */
export function generate(random: Random, scale: number): string {
  const depth = Math.min(9, scaled(18, Math.sqrt(scale), 5));
  const width = scaled(594 / depth, scale, scale < 0.01 ? 1 : 2);
  const hues = [...HUES, ...random.names(Math.floor((depth * width) / SHADES.length), 5, 'aeiulmrstv', HUES)];
  const colours = random.shuffle(hues.flatMap((hue) => SHADES.map((shade) => `${shade} ${hue}`)).slice(1));
  const layers = times(depth, () => colours.splice(0, width));
  layers[depth >> 1]![0] = 'shiny gold';

  const rules = layers.flatMap((layer, level) =>
    layer.map((outer, at) => {
      const next = layers[level + 1] ?? [];
      const inners = new Set(random.sample(next, Math.min(next.length, random.int(1, 4))));
      // The first bags of the layers form a chain through shiny gold.
      if (at === 0 && next[0]) inners.add(next[0]);
      else if (random.chance(0.05)) inners.clear();
      const contents = [...inners].slice(-4).map((inner) => {
        const copies = random.int(1, 5);
        return `${copies} ${inner} ${copies === 1 ? 'bag' : 'bags'}`;
      });
      return `${outer} bags contain ${contents.join(', ') || 'no other bags'}.`;
    }),
  );
  return random.shuffle(rules).join('\n');
}
