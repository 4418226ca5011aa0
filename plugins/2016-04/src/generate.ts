import { scaled, type Random } from '@adventkit/core';
import { Counter, sortBy, times } from '@adventkit/lib/collections';
import { rotate } from './cipher.js';

const KINDS = ['fuzzy', 'magnetic', 'unstable', 'top-secret', 'colorful', 'cryogenic', 'military-grade'];
const GOODS = ['egg', 'bunny', 'candy', 'basket', 'flower', 'jellybean', 'plastic-grass'];
const USES = ['storage', 'design', 'research', 'shipping', 'workshop', 'logistics', 'user-testing'];

/**
 * One real room stores North Pole objects. The decoys are near misses: one letter gives way to the sixth, with
 * which the fifth often ties. As in real inputs, none has the right letters in another order.
 */
export function generate(random: Random, scale: number): string {
  const room = (words: string, isReal: boolean): string => {
    const sector = random.int(101, 999);
    const name = rotate(words, 26 - (sector % 26));
    const ranked = new Counter(sortBy(name.replaceAll('-', ''))).mostCommon().map(([letter]) => letter);
    const place = random.pick([0, 1, 2, 3, 4, 4, 4, 4]);
    if (!isReal) ranked.splice(place, 1);
    return `${name}-${sector}[${ranked.slice(0, 5).join('')}]`;
  };
  const others = times(scaled(950, scale, 4), () =>
    room([KINDS, GOODS, USES].map((words) => random.pick(words)).join('-'), random.chance(0.5)),
  );
  return random.shuffle([...others, room('northpole-object-storage', true)]).join('\n');
}
