import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const OPENING = ['forward', 'down', 'forward', 'up'];
const COMMANDS = ['forward', 'forward', 'down', 'down', 'up'];

/**
 * Steps of one digit, with every command among them. The submarine never rises above the surface. Up to a real size,
 * both answers fit a signed 32-bit integer, as real ones do.
 */
export function generate(random: Random, scale: number): string {
  let [aim, distance, depth] = [0, 0, 0];
  const course = times(scaled(1000, scale, 6), (i) => {
    const command = OPENING[i] ?? random.pick(aim > 1 ? COMMANDS : ['forward', 'down']);
    const units = command === 'up' ? random.int(1, Math.min(9, aim - 1)) : random.int(aim === 0 ? 2 : 1, 9);
    if (command === 'forward') [distance, depth] = [distance + units, depth + aim * units];
    else aim += command === 'down' ? units : -units;
    return `${command} ${units}`;
  });
  return scale > 1 || distance * depth < 2 ** 31 ? course.join('\n') : generate(random, scale);
}

/** The submarine still stays below the surface. */
export function allowsCut(text: string): boolean {
  let aim = 0;
  for (const [, command, units] of text.matchAll(/(down|up) (\d+)/g)) {
    aim += command === 'down' ? Number(units) : -Number(units);
    if (aim < 0) return false;
  }
  return true;
}
