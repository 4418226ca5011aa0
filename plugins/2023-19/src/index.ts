// Aplenty: https://adventofcode.com/2023/day/19
// A rule cuts a box of ratings in two along one category: one piece goes to the rule's target, and the other on to the
// next rule. The boxes that are accepted never overlap, so part 2 adds their volumes.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { readSystem, type Rule, type System } from './system.js';

export { generate } from './generate.js';

const HIGHEST = 4000;

export default class Aplenty extends Solution<System> {
  static parseOnce = true;

  parse(input: Input): System {
    return readSystem(input);
  }

  part1(system: System): Integer {
    return exactSum(system.parts, (part) => (isAccepted(part, system) ? exactSum(part) : 0));
  }

  part2({ first, ruleCount, failAsLoop }: System): number {
    const lows = [1, 1, 1, 1];
    const ends = lows.map(() => HIGHEST + 1);
    const boxes = [{ rule: first, lows, ends, depth: 0 }];
    let accepted = 0;
    for (let box = boxes.pop(); box; box = boxes.pop()) {
      const { rule, lows, ends, depth } = box;
      if (rule === 'A') accepted += ends.reduce((volume, end, i) => volume * (end - lows[i]!), 1);
      if (typeof rule === 'string') continue;
      if (depth === ruleCount) failAsLoop(rule);
      const { category, below, above } = rule;
      const cut = Math.min(Math.max(rule.cut, lows[category]!), ends[category]!);
      if (cut > lows[category]!)
        boxes.push({ rule: below, lows, ends: ends.with(category, cut), depth: depth + 1 });
      if (cut < ends[category]!)
        boxes.push({ rule: above, lows: lows.with(category, cut), ends, depth: depth + 1 });
    }
    return accepted;
  }
}

function isAccepted(part: number[], { first, ruleCount, failAsLoop }: System): boolean {
  let rule: Rule = first;
  for (let depth = 0; typeof rule !== 'string'; depth++) {
    if (depth === ruleCount) failAsLoop(rule);
    rule = part[rule.category]! < rule.cut ? rule.below : rule.above;
  }
  return rule === 'A';
}
