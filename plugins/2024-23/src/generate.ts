import { scaled, type Random } from '@adventkit/core';
import { chunks } from '@adventkit/lib/collections';
import { pairs } from '@adventkit/lib/combinatorics';

/**
 * Computers in equal groups, all with the same number of links. One group is complete, and each other lacks a link.
 * Two names in a group start with t, and another only ends with it. Names have two letters, which limits the size.
 */
export function generate(random: Random, scale: number): string {
  const size = Math.min(scaled(13, Math.cbrt(scale), 4), 13);
  const count = 2 * Math.min(scaled(20, Math.cbrt(scale), 2), 24);
  const [first, second] = random.sample('abcdefghijklmnopqrs', 2);
  const special = [`t${first}`, `t${second}`, `${first}t`];
  const names = [...special, ...random.names(size * count - special.length, 2, undefined, special)];
  const groups = random.shuffle(chunks(names, size)).map((group) => random.shuffle(group));

  const inner = groups.flatMap((group, i) => [...pairs(group)].slice(i === 0 ? 0 : 1));
  const ends = groups.flatMap((group, i) => (i === 0 ? group : [...group, ...group.slice(0, 2)]));
  const groupOf = new Map(groups.flatMap((group, i) => group.map((name) => [name, i])));
  return random
    .shuffle([...inner, ...joinAcross(random, ends, groupOf)])
    .map((link) => random.shuffle(link).join('-'))
    .join('\n');
}

/** Pairs off the loose ends, so that no link is inside a group or made twice. */
function joinAcross(random: Random, ends: string[], groupOf: Map<string, number>): [string, string][] {
  const links = chunks(random.shuffle(ends), 2);
  for (;;) {
    const made = new Set<string>();
    const bad = links.find(([a, b]) => {
      const isBad = groupOf.get(a) === groupOf.get(b) || made.has(a + b);
      made.add(a + b).add(b + a);
      return isBad;
    });
    if (!bad) return links;
    const other = random.pick(links);
    [bad[0], other[1]] = [other[1], bad[0]];
  }
}
