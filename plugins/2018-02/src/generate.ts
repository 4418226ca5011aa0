import { scaled, type Random } from '@adventkit/core';
import { count, range } from '@adventkit/lib/collections';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/**
 * Ids of 26 letters, each a few changes from one stem, of which just one pair differs by one letter. Some have two
 * doubled letters, some a tripled one, and some both.
 */
export function generate(random: Random, scale: number): string {
  const stem = random.shuffle(ALPHABET);
  const variant = (copies: number): string[] => {
    const id = [...stem];
    const [source, ...places] = random.sample(range(id.length), 4);
    places.forEach((place, i) => (id[place] = i < copies ? id[source!]! : random.pick(ALPHABET)));
    return id;
  };
  const distance = (a: string[], b: string[]): number => count(a, (letter, i) => letter !== b[i]);

  const first = variant(0);
  const place = random.pick([0, stem.length - 1, random.int(1, 24), random.int(1, 24)]);
  const ids = [first, first.with(place, random.pick(ALPHABET.replace(first[place]!, '')))];
  while (ids.length < scaled(250, scale, 6)) {
    const id = variant(ids.length % 8 === 2 ? 2 : random.int(0, 1));
    if (ids.every((other) => distance(id, other) > 1)) ids.push(id);
  }
  return random
    .shuffle(ids)
    .map((id) => id.join(''))
    .join('\n');
}
