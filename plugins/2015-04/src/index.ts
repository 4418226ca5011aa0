// The Ideal Stocking Stuffer: https://adventofcode.com/2015/day/4
// There is no short cut through MD5, so the service tries the numbers in bulk, from 1. A digest with more zeros
// also has fewer, so part 2 goes on from where part 1 stops.
import { inject, injectable, Solution, word, type Input } from '@adventkit/core';
import { Md5, type Hit } from '@adventkit/lib/md5';

export { generate } from './generate.js';

const params = { zeros: 5, moreZeros: 6 };
type Params = typeof params;

interface Mine {
  readonly key: string;
  /** Part 1's answer, which is searched for only once. */
  readonly firstCoin: () => Promise<Hit>;
}

@injectable()
export default class TheIdealStockingStuffer extends Solution<Mine, Params> {
  static params = params;
  static parseOnce = true;

  constructor(@inject(Md5) private readonly md5: Md5) {
    super();
  }

  parse(input: Input, { zeros }: Params): Mine {
    const [key] = input.read`${word}`;
    let coin: Promise<Hit> | undefined;
    return { key, firstCoin: () => (coin ??= this.md5.first(key, { zeros, from: 1 })) };
  }

  async part1({ firstCoin }: Mine): Promise<number> {
    return (await firstCoin()).number;
  }

  async part2({ key, firstCoin }: Mine, { zeros, moreZeros }: Params): Promise<number> {
    const from = moreZeros >= zeros ? (await firstCoin()).number : 1;
    return (await this.md5.first(key, { zeros: moreZeros, from })).number;
  }
}
