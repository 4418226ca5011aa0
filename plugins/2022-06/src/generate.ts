import { scaled, type Random } from '@adventkit/core';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Each marker comes after many runs that just fall short, and neither is at an end of the stream. */
export function generate(random: Random, scale: number): string {
  const stream: string[] = [];
  const unlike = (recent: string[]): string =>
    random.pick([...LETTERS].filter((one) => !recent.includes(one)));
  for (const length of [4, 14]) {
    for (
      let left = random.int(scaled(1000, scale, length), scaled(1800, scale, 2 * length));
      left > 0;
      left--
    ) {
      const recent = stream.slice(1 - length);
      stream.push(new Set(recent).size === length - 1 ? random.pick(recent) : unlike(recent));
    }
    for (let left = length; left > 0; left--) stream.push(unlike(stream.slice(1 - length)));
  }
  return stream.join('') + random.text(Math.max(scaled(4095, scale) - stream.length, 3));
}
