// Rambunctious Recitation: https://adventofcode.com/2020/day/15
// Van Eck's sequence has no known shortcut. But each new number is a gap between two turns, and so is below the
// number of turns: a typed array of that length can hold when each was last spoken.
import { inject, injectable, Progress, Solution, type Input } from '@adventkit/core';

const params = { shortGame: 2020, longGame: 30_000_000 };

@injectable()
export default class Recitation extends Solution<number[], typeof params> {
  static params = params;

  constructor(@inject(Progress) private readonly progress: Progress) {
    super();
  }

  parse(input: Input): number[] {
    return input.split(',').map((word) => word.match(/(\d+)/, 'a number from 0')[0].int());
  }

  part1(start: number[], { shortGame }: typeof params): number {
    return this.play(start, shortGame);
  }

  part2(start: number[], { longGame }: typeof params): number {
    return this.play(start, longGame);
  }

  private play(start: number[], turns: number): number {
    if (turns <= start.length) return start[turns - 1]!;
    const spokenAt = new Uint32Array(turns);
    // A starting number too large for the array is dropped here, as no gap can equal it.
    start.forEach((number, index) => (spokenAt[number] = index + 1));

    const before = start.slice(0, -1).lastIndexOf(start.at(-1)!);
    let number = before < 0 ? 0 : start.length - 1 - before;
    for (let turn = start.length + 1; turn < turns; turn++) {
      if (turn % 2 ** 18 === 0) this.progress.update(turn, turns);
      const last = spokenAt[number]!;
      spokenAt[number] = turn;
      number = last === 0 ? 0 : turn - last;
    }
    return number;
  }
}
