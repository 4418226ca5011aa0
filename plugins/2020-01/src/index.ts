// Report Repair: https://adventofcode.com/2020/day/1
// With the entries in order, two ends that close in on each other meet every pair with a given sum. Three entries are
// a smallest one and such a pair after it.
import { natural, refuse, Solution, type Input } from '@adventkit/core';
import { sortBy } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const YEAR = 2020;

export default class ReportRepair extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    return sortBy(input.each`${natural}`.map(([entry]) => entry));
  }

  part1(entries: number[]): number {
    return onlyProduct(pairProducts(entries, 0, YEAR), 'two');
  }

  part2(entries: number[]): number {
    const products = entries.flatMap((entry, at) =>
      3 * entry > YEAR ? [] : pairProducts(entries, at + 1, YEAR - entry).map((product) => product * entry),
    );
    return onlyProduct(products, 'three');
  }
}

function pairProducts(entries: number[], from: number, total: number): number[] {
  const products: number[] = [];
  for (let low = from, high = entries.length - 1; low < high;) {
    const excess = entries[low]! + entries[high]! - total;
    if (excess === 0) products.push(entries[low]! * entries[high]!);
    if (excess > 0) high--;
    else low++;
  }
  return products;
}

function onlyProduct(products: number[], size: string): number {
  if (new Set(products).size > 1) refuse(`several sets of ${size} entries sum to ${YEAR}`);
  return products[0] ?? refuse(`no ${size} entries sum to ${YEAR}`);
}
