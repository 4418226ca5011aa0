import { scaled, type Random } from '@adventkit/core';
import { sortBy, times } from '@adventkit/lib/collections';

/** The top left corner comes first. Small inputs crowd into a few lights, so that dark ones are turned off again. */
export function generate(random: Random, scale: number): string {
  const last = Math.min(scaled(999, scale, 6), 999);
  const span = (): number[] => sortBy([random.int(0, last), random.int(0, last)]);
  const count = scaled(300, scale, 5);
  return times(count, (index) => {
    const [[left, right], [top, bottom]] = [span(), span()];
    const action = random.pick(['turn on', 'toggle', ...(index === count - 1 ? [] : ['turn off'])]);
    return `${action} ${left},${top} through ${right},${bottom}`;
  }).join('\n');
}
