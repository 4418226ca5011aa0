// Two Steps Forward: https://adventofcode.com/2016/day/17
// The doors depend on the whole path, so no two paths can be merged, but every one ends at the vault or is shut in.
// All paths of one length are hashed together, and one search answers both parts.
import { inject, injectable, refuse, Solution, word, type Input } from '@adventkit/core';
import { Md5 } from '@adventkit/lib/md5';
import { advance, isAtVault, type Walk } from './rooms.js';

export { generate } from './generate.js';

interface Routes {
  readonly shortest: string[];
  readonly longest: number;
}

@injectable()
export default class TwoStepsForward extends Solution<Routes> {
  static parseOnce = true;

  constructor(@inject(Md5) private readonly md5: Md5) {
    super();
  }

  async parse(input: Input): Promise<Routes> {
    const [passcode] = input.read`${word}`;
    let shortest: string[] = [];
    let longest = 0;
    let walks: Walk[] = [{ text: passcode, x: 0, y: 0 }];
    for (let steps = 1; walks.length > 0; steps++) {
      walks = advance(walks, await this.md5.all(walks.map(({ text }) => text)));
      if (!walks.some(isAtVault)) continue;
      if (longest === 0) shortest = walks.filter(isAtVault).map(({ text }) => text.slice(passcode.length));
      longest = steps;
      walks = walks.filter((walk) => !isAtVault(walk));
    }
    return longest > 0 ? { shortest, longest } : input.fail('with this passcode, no path reaches the vault');
  }

  part1({ shortest }: Routes): string {
    return shortest.length === 1 ? shortest[0]! : refuse(`${shortest.length} paths tie as the shortest`);
  }

  part2({ longest }: Routes): number {
    return longest;
  }
}
