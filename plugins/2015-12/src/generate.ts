import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'violet'];

/** No string holds a digit. Red always comes in an array, where it changes nothing, and in an object that holds more. */
export function generate(random: Random, scale: number): string {
  const number = (): number => random.int(-50, 200);
  const objectOf = (values: unknown[]): object =>
    Object.fromEntries(random.shuffle(values).map((value, at) => ['eacgbdfhij'.charAt(at), value]));
  const valueOf = (size: number): unknown => {
    if (size <= 1) return random.chance(0.5) ? number() : random.pick(COLOURS);
    const count = random.int(2, Math.min(size, 8));
    const values = times(count, () => valueOf(random.int(1, Math.ceil((2 * size) / count) - 1)));
    return random.chance(0.5) ? values : objectOf(values);
  };
  const parts = [
    ['red', number()],
    objectOf(['red', number(), [number()]]),
    ...times(3, () => valueOf(scaled(900, scale, 2))),
  ];
  return JSON.stringify(random.chance(0.5) ? objectOf(parts) : random.shuffle(parts));
}
