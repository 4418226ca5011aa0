import { scaled, type Random } from '@adventkit/core';
import { range, sortBy, times } from '@adventkit/lib/collections';

const ALLERGENS = ['dairy', 'eggs', 'fish', 'nuts', 'peanuts', 'sesame', 'shellfish', 'soy', 'wheat'];

/**
 * Foods that each list some of their allergens, and leave others out. The allergens can be settled by crossing out one
 * at a time, and most have several suspects until then.
 */
export function generate(random: Random, scale: number): string {
  const allergens = random.sample(ALLERGENS, Math.min(8, scaled(16, Math.sqrt(scale), 3)));
  const size = scaled(200, Math.sqrt(scale), 9);
  const names = new Set<string>();
  while (names.size < size) names.add(random.text(random.int(3, 7), 'bcdfghjklmnpqrstvxz'));
  const safe = [...names];
  const culprits = safe.splice(0, allergens.length);

  const food = (listed: number[], unlisted: string[]): string => {
    const ingredients = random.shuffle(new Set([...listed.map((at) => culprits[at]!), ...unlisted]));
    return `${ingredients.join(' ')} (contains ${sortBy(listed.map((at) => allergens[at]!)).join(', ')})`;
  };
  const some = (items: string[], share: number): string[] => items.filter(() => random.chance(share));
  // Two foods for each allergen share no safe ingredient, and no culprit that is settled after its own.
  const telling = allergens.flatMap((_, at) => {
    const [settled, others] = [culprits.slice(0, at), random.shuffle([...safe, ...culprits.slice(at + 1)])];
    const third = Math.ceil(others.length / 3);
    return times(2, (half) => food([at], [...settled, ...others.slice(half * third, (half + 1) * third)]));
  });
  const plain = times(scaled(24, Math.sqrt(scale)), () =>
    food(random.sample(range(allergens.length), random.int(2, 3)), [
      ...some(culprits, 0.85),
      ...some(safe, 0.33),
    ]),
  );
  return random.shuffle([...telling, ...plain]).join('\n');
}
