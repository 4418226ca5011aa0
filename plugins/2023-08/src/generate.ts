import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { isPrime } from '@adventkit/lib/numbers';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * As in a real input, each ghost has its own ring, with a prime number of rungs of two nodes. Only the run of R that
 * ends the instructions leads to the ring's end node, so the period is the product of two primes. No ring is twice as
 * long as another, so every ghost arrives once before any arrives again.
 */
export function generate(random: Random, scale: number): string {
  const size = Math.min(scale, 10);
  const shortest = scaled(43, size, 3);
  const primes = range(shortest, Math.ceil(1.85 * shortest)).filter((rungs) => isPrime(rungs));
  let length = scaled(random.int(260, 293), size, 2 * shortest + random.int(0, 3));
  while (!isPrime(length)) length++;
  const run = length < 50 ? 2 : 4;
  const body = `L${random.text(length - run - 1, 'LRR')}`.replaceAll(
    'R'.repeat(run),
    `${'R'.repeat(run - 1)}L`,
  );
  const instructions = `${body.slice(0, -1)}L${'R'.repeat(run)}`;

  const ghosts = Math.min(scaled(6, Math.sqrt(size), 2), 6, primes.length);
  const rings = random.sample(primes, ghosts);
  const stems = random.names(2 * ghosts, 2, LETTERS, ['AA', 'ZZ']);
  const taken = new Set<string>();
  const plain = (): string => {
    for (;;) {
      const name = random.text(2, `${LETTERS}AAZZ`) + random.pick(LETTERS.slice(1, -1));
      if (taken.size < taken.add(name).size) return name;
    }
  };

  const lines = rings.flatMap((rungs, ghost) => {
    const [start, end] = ghost === 0 ? ['AAA', 'ZZZ'] : [`${stems.pop()}A`, `${stems.pop()}Z`];
    // A rung has a node off the way to the end, then one on it.
    const ring = times(rungs, (rung) => [plain(), rung === 0 ? end : plain()] as const);
    const links = range(rungs).flatMap((rung) => {
      const [off, on] = ring[(rung + 1) % rungs]!;
      const [first, second] = ring[rung]!;
      if (rung > rungs - run) return [`${first} = (${off}, ${off})`, `${second} = (${off}, ${on})`];
      const pair = (): string => (rung === rungs - run ? [off, on] : random.shuffle([off, on])).join(', ');
      return [`${first} = (${pair()})`, `${second} = (${pair()})`];
    });
    return [`${start} = (${ring[1]!.join(', ')})`, ...links];
  });
  return `${instructions}\n\n${random.shuffle(lines).join('\n')}`;
}
