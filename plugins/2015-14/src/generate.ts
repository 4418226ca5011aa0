import { scaled, type Random } from '@adventkit/core';

const NAMES = ['Dasher', 'Dancer', 'Prancer', 'Vixen', 'Comet', 'Cupid', 'Donner', 'Blitzen', 'Rudolph'];

/** The reindeer are nearly as fast as each other over time, and many share a speed, so the lead changes and is tied. */
export function generate(random: Random, scale: number): string {
  const count = scaled(9, Math.sqrt(scale), 3);
  const others = random.names(Math.max(count - NAMES.length, 0), 5).map((name) => `R${name}`);
  const shared = random.int(15, 28);
  const line = (name: string): string => {
    const [speed, flight] = [random.chance(0.5) ? shared : random.int(3, 28), random.int(2, 17)];
    const rest = speed * flight - flight + random.int(1, 6);
    return `${name} can fly ${speed} km/s for ${flight} seconds, but then must rest for ${rest} seconds.`;
  };
  return random
    .sample([...NAMES, ...others], count)
    .map(line)
    .join('\n');
}
