import { scaled, type Random } from '@adventkit/core';
import { sortBy, times } from '@adventkit/lib/collections';

/** Every kind of operation on eight letters, with rotations by 0 steps and by "1 step". */
export function generate(random: Random, scale: number): string {
  const places = (): string[] => random.sample('01234567', 2);
  const kinds = [
    (): string => `rotate based on position of letter ${random.pick('abcdefgh')}`,
    (): string => `swap position ${places().join(' with position ')}`,
    (): string => `swap letter ${random.sample('abcdefgh', 2).join(' with letter ')}`,
    (): string => `reverse positions ${sortBy(places()).join(' through ')}`,
    (): string => `move position ${places().join(' to position ')}`,
    (): string =>
      `rotate ${random.pick(['left', 'right'])} ${random.int(0, 7)} steps`.replace('1 steps', '1 step'),
  ];
  return random.shuffle(times(scaled(100, scale, 7), (line) => kinds[line % kinds.length]!())).join('\n');
}
