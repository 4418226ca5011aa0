import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';

/** Real maps are about this deep, which a recursive solution's stack can bear. */
const DEEPEST = 350;

/** A tree of long chains, in no order, with one body around COM. YOU and SAN are leaves on different branches. */
export function generate(random: Random, scale: number): string {
  const count = scaled(2000, scale, 6);
  const names = ['COM', ...random.names(count, 3, 'BCDFGHJKLMNPQRSTVWXYZ123456789')];
  for (;;) {
    const centres = [NaN, 0];
    const depths = [0, 1];
    for (let body = 2; body <= count; body++) {
      let centre = random.chance(0.03 + 2 / count) ? random.int(1, body - 1) : body - 1;
      while (depths[centre]! >= DEEPEST) centre = random.int(1, body - 1);
      centres.push(centre);
      depths.push(depths[centre]! + 1);
    }
    const orbited = new Set(centres);
    const leaves = range(1, count + 1).filter((body) => !orbited.has(body));
    if (leaves.length < 2) continue;
    const [you, santa] = random.sample(leaves, 2);
    const lines = range(1, count + 1).map((body) => `${names[centres[body]!]})${names[body]}`);
    return random.shuffle([...lines, `${names[you!]})YOU`, `${names[santa!]})SAN`]).join('\n');
  }
}
