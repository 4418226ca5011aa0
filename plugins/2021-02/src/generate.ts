import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const OPENING = ['forward', 'down', 'forward', 'up'];
const COMMANDS = ['forward', 'forward', 'down', 'down', 'up'];

/** Steps of one digit, with every command among them. The submarine never rises above the surface. */
export function generate(random: Random, scale: number): string {
  let aim = 0;
  return times(scaled(1000, scale, 6), (i) => {
    const command = OPENING[i] ?? random.pick(aim > 1 ? COMMANDS : ['forward', 'down']);
    const units = command === 'up' ? random.int(1, Math.min(9, aim - 1)) : random.int(aim === 0 ? 2 : 1, 9);
    if (command !== 'forward') aim += command === 'down' ? units : -units;
    return `${command} ${units}`;
  }).join('\n');
}
