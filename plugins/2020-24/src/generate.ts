import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const DETOURS = [
  ['e', 'w'],
  ['ne', 'sw'],
  ['nw', 'se'],
  ['e', 'nw', 'sw'],
  ['w', 'ne', 'se'],
];

/** Winding paths to tiles near the middle. Some tiles are reached twice or more, by different paths. */
export function generate(random: Random, scale: number): string {
  const reach = scaled(12, Math.sqrt(Math.min(scale, 1)), 2);
  const targets: string[][] = [];
  return times(scaled(450, scale, 7), (index) => {
    const leg = (ways: string[]): string[] => new Array<string>(random.int(0, reach)).fill(random.pick(ways));
    const isAgain = index === 3 || (index > 0 && random.chance(0.1));
    targets.push(isAgain ? random.pick(targets) : [...leg(['e', 'w']), ...leg(['ne', 'sw', 'nw', 'se'])]);
    const detours = times(random.int(1, Math.ceil(reach / 2)), () => random.pick(DETOURS));
    return random.shuffle([...targets[index]!, ...detours.flat()]).join('');
  }).join('\n');
}
