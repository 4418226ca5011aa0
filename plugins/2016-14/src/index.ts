// One-Time Pad: https://adventofcode.com/2016/day/14
// Each index is hashed once, in batches, a little ahead of the one being judged. Runs of five are so rare that
// a short list holds all of those that lie ahead.
import { inject, injectable, Solution, word, type Input } from '@adventkit/core';
import { Md5 } from '@adventkit/lib/md5';

export { generate } from './generate.js';

const params = { keys: 64, rehashes: 2016 };
type Params = typeof params;

const WINDOW = 1000;
/** A larger batch wastes more hashes past the last key, and a smaller one has the threads wait more often. */
const BATCH = 512;

@injectable()
export default class OneTimePad extends Solution<string, Params> {
  static params = params;
  static parseOnce = true;

  constructor(@inject(Md5) private readonly md5: Md5) {
    super();
  }

  parse(input: Input): string {
    return input.read`${word}`[0];
  }

  part1(salt: string, { keys }: Params): Promise<number> {
    return this.lastKey(salt, keys, 0);
  }

  part2(salt: string, { keys, rehashes }: Params): Promise<number> {
    return this.lastKey(salt, keys, rehashes);
  }

  private async lastKey(salt: string, keys: number, rehashes: number): Promise<number> {
    // For each index, the digit of its first run of three.
    const triples: (string | undefined)[] = [];
    const fives: { index: number; digest: string }[] = [];
    for (let index = 0, found = 0; ; index++) {
      while (triples.length <= index + WINDOW) {
        const from = triples.length;
        for (const digest of await this.md5.series(salt, { from, to: from + BATCH, rehashes })) {
          const triple = /(.)\1\1/.exec(digest)?.[1];
          if (triple && /(.)\1{4}/.test(digest)) fives.push({ index: triples.length, digest });
          triples.push(triple);
        }
      }
      if (fives[0]?.index === index) fives.shift();
      const run = triples[index]?.repeat(5);
      const isKey = run && fives.some((five) => five.index <= index + WINDOW && five.digest.includes(run));
      if (isKey && ++found >= keys) return index;
    }
  }
}
