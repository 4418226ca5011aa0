// Print Queue: https://adventofcode.com/2024/day/5
// The rules as a whole run in a circle, but real inputs have one for every two pages of an update, with no circle
// among them. So a page's right place is the number of pages that must come before it, and nothing needs sorting.
import { between, here, list, Solution, type Input } from '@adventkit/core';
import { BitSet, sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Update {
  readonly line: Input;
  readonly pages: number[];
  readonly isInOrder: boolean;
}

interface Queue {
  readonly rules: BitSet;
  readonly updates: Update[];
}

const PAGES = 1000;

export default class PrintQueue extends Solution<Queue> {
  static parseOnce = true;

  parse(input: Input): Queue {
    const page = between(0, PAGES - 1);
    const [top, bottom] = input.halves('a blank line between the rules and the updates');
    const rules = new BitSet();
    top.each`${page}|${page}`.forEach(([before, after], i) => {
      rules.add(rule(before, after));
      if (rules.has(rule(after, before))) top.record(i).fail('the rules put these pages in both orders');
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
    return sum(updates, (update) => (update.isInOrder ? 0 : middle(reorder(update, rules))));
  }
}

function rule(before: number, after: number): number {
  return before * PAGES + after;
}

function middle(pages: number[]): number {
  return pages[pages.length >> 1]!;
}

function obeys(pages: number[], rules: BitSet): boolean {
  for (let late = 1; late < pages.length; late++) {
    for (let early = 0; early < late; early++) if (rules.has(rule(pages[late]!, pages[early]!))) return false;
  }
  return true;
}

function reorder({ line, pages }: Update, rules: BitSet): number[] {
  const ordered = pages.map(() => -1);
  for (const page of pages) {
    let place = 0;
    for (const other of pages) if (rules.has(rule(other, page))) place++;
    if (ordered[place] !== -1)
      line.fail('part 2 needs a rule for every two of these pages, and no circle among them');
    ordered[place] = page;
  }
  return ordered;
}
