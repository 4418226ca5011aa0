// How About a Nice Game of Chess?: https://adventofcode.com/2016/day/5
// There is no short cut through MD5, so the service tries the indices in bulk. Both parts read the same digests,
// and each is searched for only once.
import { inject, injectable, Solution, word, type Input } from '@adventkit/core';
import { Md5 } from '@adventkit/lib/md5';

export { generate } from './generate.js';

const params = { zeros: 5 };
type Params = typeof params;

/** The digests that start with enough zeros, by their order, and without those zeros. */
type Clues = (index: number) => Promise<string>;

const LENGTH = 8;

@injectable()
export default class HowAboutANiceGameOfChess extends Solution<Clues, Params> {
  static params = params;
  static parseOnce = true;

  constructor(@inject(Md5) private readonly md5: Md5) {
    super();
  }

  parse(input: Input, { zeros }: Params): Clues {
    const [door] = input.read`${word}`;
    const hits = this.md5.hits(door, { zeros });
    const clues: string[] = [];
    return async (index) => {
      while (clues.length <= index) clues.push((await hits.next()).value.digest.slice(zeros));
      return clues[index]!;
    };
  }

  async part1(clue: Clues): Promise<string> {
    let password = '';
    while (password.length < LENGTH) password += (await clue(password.length)).charAt(0);
    return password;
  }

  async part2(clue: Clues): Promise<string> {
    const password: string[] = [];
    for (let index = 0; password.join('').length < LENGTH; index++) {
      const [position, character] = await clue(index);
      if (Number(position) < LENGTH) password[Number(position)] ??= character!;
    }
    return password.join('');
  }
}
