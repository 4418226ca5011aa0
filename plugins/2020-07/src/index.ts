// Handy Haversacks: https://adventofcode.com/2020/day/7
// No bag holds itself, so the colours have an order with each bag's contents before it. One pass along that order
// answers either question for every colour.
import {
  add,
  between,
  either,
  list,
  multiply,
  oneOf,
  pattern,
  Solution,
  token,
  type Input,
  type Integer,
} from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { Graph, topologicalOrder } from '@adventkit/lib/graphs';

export { generate } from './generate.js';

export const MINE = 'shiny gold';

interface Rules {
  readonly graph: Graph;
  readonly innerFirst: number[];
  readonly mine: number;
}

export default class HandyHaversacks extends Solution<Rules> {
  static parseOnce = true;

  parse(input: Input): Rules {
    const colour = token(/[a-z]+ [a-z]+/, 'a colour of two words');
    const some = list(pattern`${between(1, Infinity)} ${colour} ${oneOf('bag', 'bags')}`, ',');
    const rules = input.each`${colour} bags contain ${either(
      some,
      oneOf('no other bags').map(() => []),
    )}.`;
    const fail = (line: number, message: string): never => input.record(line).fail(message);

    const graph = new Graph<string>({ directed: true, merge: (old, given) => old + given });
    rules.forEach(([outer], line) => {
      if (graph.add(outer) !== line) fail(line, `${outer} bags have a rule already`);
    });
    rules.forEach(([outer, contents], line) => {
      for (const [copies, inner] of contents) graph.connect(outer, inner, copies);
      if (graph.size > rules.length)
        fail(line, `${graph.nodes.at(-1)} bags have no rule. Check for lost lines`);
    });
    if (!graph.has(MINE)) input.fail(`expected a rule for ${MINE} bags`);
    const order = topologicalOrder(graph) ?? input.fail('by these rules, a bag holds itself');
    return { graph, innerFirst: order.map((name) => graph.idOf(name)).reverse(), mine: graph.idOf(MINE) };
  }

  part1({ graph, innerFirst, mine }: Rules): number {
    const holders = new Set([mine]);
    for (const bag of innerFirst)
      if (graph.adjacent[bag]!.some((inner) => holders.has(inner))) holders.add(bag);
    return holders.size - 1;
  }

  part2({ graph, innerFirst, mine }: Rules): Integer {
    const inside = new Array<Integer>(graph.size).fill(0);
    for (const bag of innerFirst.slice(0, innerFirst.indexOf(mine) + 1)) {
      inside[bag] = exactSum(graph.adjacent[bag]!, (inner, at) =>
        multiply(graph.weights[bag]![at]!, add(inside[inner]!, 1)),
      );
    }
    return inside[mine]!;
  }
}
