import { exactProduct, sortBy, sum } from '@adventkit/lib/collections';

/** Sharing out weights is NP-hard, so the search needs a limit. Real inputs take some thousands of steps. */
const MOST_STEPS = 30_000_000;

/** Packages to be shared among groups of one weight. Every list of weights here has the heaviest first. */
export class Sleigh {
  readonly #weights: number[];
  readonly #groups: number;
  readonly #share: number;
  readonly #giveUp: () => never;
  #steps = 0;

  constructor(weights: number[], groups: number, giveUp: () => never) {
    this.#weights = weights.toSorted((a, b) => b - a);
    this.#groups = groups;
    this.#share = sum(weights) / groups;
    this.#giveUp = giveUp;
  }

  /** The smallest and least entangled group that lets the rest balance, or that passes another test. */
  bestGroup(
    isAllowed = (group: number[]): boolean => this.#balances(without(this.#weights, group)),
  ): number[] | undefined {
    if (sum(this.#weights) % this.#groups !== 0 || this.#weights[0]! > this.#share) return undefined;
    for (let size = 1; size * this.#groups <= this.#weights.length; size++) {
      const groups: number[][] = [];
      this.#someGroup(this.#weights, size, this.#share, (group) => {
        // Keeping a group costs far more than a step.
        this.#steps += 20;
        groups.push([...group]);
        return false;
      });
      const best = sortBy(groups, (group) => exactProduct(group)).find(isAllowed);
      if (best) return best;
    }
    return undefined;
  }

  /** The heaviest package must go somewhere, so only the groups that hold it are tried. */
  #balances(weights: number[]): boolean {
    this.#steps += weights.length;
    if (sum(weights) <= this.#share) return true;
    const others = weights.slice(1);
    const leavesBalance = (group: number[]): boolean => this.#balances(without(others, group));
    return others.some((_, size) => this.#someGroup(others, size, this.#share - weights[0]!, leavesBalance));
  }

  /** Whether any group of this size and total passes a test. */
  #someGroup(weights: number[], size: number, total: number, passes: (group: number[]) => boolean): boolean {
    const before = [0];
    for (const weight of weights) before.push(before.at(-1)! + weight);
    const count = weights.length;
    const group: number[] = [];
    const fill = (from: number, places: number, left: number): boolean => {
      if (places === 0) return left === 0 && passes(group);
      const lightestRest = before[count]! - before[count - places + 1]!;
      for (let at = from; at + places <= count && before[at + places]! - before[at]! >= left; at++) {
        if (++this.#steps > MOST_STEPS) this.#giveUp();
        const weight = weights[at]!;
        if (weight + lightestRest > left || (at > from && weight === weights[at - 1])) continue;
        group.push(weight);
        if (fill(at + 1, places - 1, left - weight)) return true;
        group.pop();
      }
      return false;
    };
    return fill(0, size, total);
  }
}

export function without(weights: number[], group: number[]): number[] {
  const left = [...weights];
  for (const weight of group) left.splice(left.indexOf(weight), 1);
  return left;
}
