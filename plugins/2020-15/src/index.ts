// Rambunctious Recitation: https://adventofcode.com/2020/day/15
// Van Eck's sequence has no known shortcut. But each new number is a gap between two turns, and so is below the
// number of turns: a typed array of that length can hold when each was last spoken. Most large numbers are new, and a
// bit for each, which fits the processor's cache, says so without a wait for that array.
import { inject, injectable, natural, Progress, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

const params = { shortGame: 2020, longGame: 30_000_000 };
type Params = typeof params;

const TURNS_PER_UPDATE = 2 ** 18;
/** Below this, the array itself stays in the cache. */
const SMALL = 2 ** 16;

@injectable()
export default class Recitation extends Solution<number[], Params> {
  static params = params;
  static parseOnce = true;

  constructor(@inject(Progress) private readonly progress: Progress) {
    super();
  }

  parse(input: Input): number[] {
    return input.split(',').map((piece) => piece.trim().read`${natural}`[0]);
  }

  part1(start: number[], { shortGame }: Params): number {
    return this.play(start, shortGame);
  }

  part2(start: number[], { longGame }: Params): number {
    return this.play(start, longGame);
  }

  private play(start: number[], turns: number): number {
    if (turns <= start.length) return start[turns - 1]!;
    const spokenAt = new Int32Array(turns);
    // A BitSet's checks would double the time.
    const spoken = new Int32Array(Math.ceil(turns / 32));
    start.forEach((number, index) => {
      // No gap can equal a starting number that is too large for the array.
      if (number >= turns) return;
      spokenAt[number] = index + 1;
      spoken[number >> 5]! |= 1 << number;
    });

    const before = start.slice(0, -1).lastIndexOf(start.at(-1)!);
    let number = before < 0 ? 0 : start.length - 1 - before;
    for (let turn = start.length + 1; turn < turns;) {
      const until = Math.min(turns, turn - (turn % TURNS_PER_UPDATE) + TURNS_PER_UPDATE);
      number = recite(spokenAt, spoken, number, turn, until);
      turn = until;
      if (turn < turns) this.progress.update(turn, turns);
    }
    return number;
  }
}

/** From the number that is spoken on one turn to the number that is spoken on a later one. */
function recite(
  spokenAt: Int32Array,
  spoken: Int32Array,
  number: number,
  from: number,
  until: number,
): number {
  for (let turn = from; turn < until; turn++) {
    let last = 0;
    if (number < SMALL || spoken[number >> 5]! & (1 << number)) last = spokenAt[number]!;
    else spoken[number >> 5]! |= 1 << number;
    spokenAt[number] = turn;
    number = last === 0 ? 0 : turn - last;
  }
  return number;
}
