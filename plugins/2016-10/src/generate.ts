import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { isPrime } from '@adventkit/lib/numbers';

/**
 * Prime chips, 17 and 61 among them, of which every two meet at exactly one bot. One bot starts with two chips,
 * each output ends with one, and bots and outputs share their numbers. The lines are in any order.
 */
export function generate(random: Random, scale: number): string {
  const count = scaled(21, Math.sqrt(scale), 4);
  const primes = range(Math.max(74, 7 * (count - 10))).filter((n) => isPrime(n) && n !== 17 && n !== 61);
  const chips = random.shuffle([17, 61, ...random.sample(primes, count - 2)]);
  const bots = random.shuffle(range((count * (count - 1)) / 2));

  // Each chip's route lists its holders in order.
  const routes = chips.map((): string[] => []);
  const meetings = range(count).flatMap((late) => range(late).map((early) => [early, late]));
  meetings.forEach((pair, turn) => pair.forEach((chip) => routes[chip]!.push(`bot ${bots[turn]!}`)));
  random.shuffle(range(count)).forEach((output, chip) => routes[chip]!.push(`output ${output}`));

  const rules = meetings.map((pair, turn) => {
    const bot = `bot ${bots[turn]!}`;
    const [low, high] = pair
      .toSorted((a, b) => chips[a]! - chips[b]!)
      .map((chip) => routes[chip]![routes[chip]!.indexOf(bot) + 1]!);
    return `${bot} gives low to ${low!} and high to ${high!}`;
  });
  const values = chips.map((value, chip) => `value ${value} goes to ${routes[chip]![0]!}`);
  return random.shuffle([...values, ...rules]).join('\n');
}
