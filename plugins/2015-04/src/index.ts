// The Ideal Stocking Stuffer: https://adventofcode.com/2015/day/4
// There is no short cut through MD5, so the service tries the numbers in bulk, from 1.
import { inject, injectable, Solution, word, type Input } from '@adventkit/core';
import { Md5 } from '@adventkit/lib/md5';

export { generate } from './generate.js';

const params = { zeros: 5, moreZeros: 6 };
type Params = typeof params;

@injectable()
export default class TheIdealStockingStuffer extends Solution<string, Params> {
  static params = params;
  static parseOnce = true;

  constructor(@inject(Md5) private readonly md5: Md5) {
    super();
  }

  parse(input: Input): string {
    return input.read`${word}`[0];
  }

  async part1(key: string, { zeros }: Params): Promise<number> {
    return (await this.md5.first(key, { zeros, from: 1 })).number;
  }

  async part2(key: string, { moreZeros }: Params): Promise<number> {
    return (await this.md5.first(key, { zeros: moreZeros, from: 1 })).number;
  }
}
