// Print Queue: https://adventofcode.com/2024/day/5
// The rules as a whole run in a circle, but real inputs have one for every two pages of an update, with no circle
// among them. So a page's right place is the number of pages that must come before it, and nothing needs sorting.
// Where rules are fewer, chains of them may still settle which page is in the middle.
import { between, here, list, Solution, type Input } from '@adventkit/core';
import { max, sum } from '@adventkit/lib/collections';
import { Graph, topologicalOrder } from '@adventkit/lib/graphs';
import { Rules } from './rules.js';

export { allowsCut, generate } from './generate.js';

interface Update {
  readonly line: Input;
  readonly pages: number[];
  readonly isInOrder: boolean;
}

interface Queue {
  readonly rules: Rules;
  readonly updates: Update[];
}

const PAGES = 1000;

export default class PrintQueue extends Solution<Queue> {
  static parseOnce = true;

  parse(input: Input): Queue {
    const page = between(0, PAGES - 1);
    const [top, bottom] = input.halves('a blank line between the rules and the updates');
    const pairs = top.each`${page}|${page}`;
    const rules = new Rules(max(pairs, ([before, after]) => Math.max(before, after), { default: 0 }));
    pairs.forEach(([before, after], i) => {
      rules.add(before, after);
      if (rules.has(after, before)) top.record(i).fail('the rules put these pages in both orders');
    });
    const updates = bottom.each`${here}${list(page, ',')}`.map(([line, pages]) => {
      if (pages.length % 2 === 0) line.fail('this update has no middle page. Was the input cut short?');
      return { line, pages, isInOrder: obeys(pages, rules) };
    });
    return { rules, updates };
  }

  part1({ updates }: Queue): number {
    return sum(updates, ({ pages, isInOrder }) => (isInOrder ? middle(pages) : 0));
  }

  part2({ rules, updates }: Queue): number {
    return sum(updates, (update) =>
      update.isInOrder ? 0 : (middleByCounting(update, rules) ?? middleByChains(update, rules)),
    );
  }
}

export function middle(pages: number[]): number {
  return pages[pages.length >> 1]!;
}

function obeys(pages: number[], rules: Rules): boolean {
  for (let late = 1; late < pages.length; late++) {
    for (let early = 0; early < late; early++) if (rules.has(pages[late]!, pages[early]!)) return false;
  }
  return true;
}

function middleByCounting({ pages }: Update, rules: Rules): number | undefined {
  const ordered = pages.map(() => -1);
  for (const page of pages) {
    let place = 0;
    for (let other = 0; other < pages.length; other++) place += Number(rules.has(pages[other]!, page));
    if (ordered[place] !== -1) return undefined;
    ordered[place] = page;
  }
  return middle(ordered);
}

/** The middle page of one right order is that of all, if chains of rules tie every other page to it. */
function middleByChains({ line, pages }: Update, rules: Rules): number {
  if (new Set(pages).size < pages.length) line.fail('this update has a page twice');
  const graph = new Graph({ directed: true, nodes: pages });
  for (const a of pages) for (const b of pages) if (rules.has(a, b)) graph.connect(a, b);
  const order = topologicalOrder(graph) ?? line.fail('the rules for these pages run in a circle');
  const half = order.length >> 1;
  const isTied = (page: number, at: number): boolean =>
    at < half
      ? order.slice(at + 1, half + 1).some((later) => rules.has(page, later))
      : at === half || order.slice(half, at).some((earlier) => rules.has(earlier, page));
  return order.every(isTied)
    ? middle(order)
    : line.fail('the rules do not settle the middle page of this update');
}
