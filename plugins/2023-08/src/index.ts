// Haunted Wasteland: https://adventofcode.com/2023/day/8
// Part 2 needs a regularity of real inputs: each ghost is on an end node at every multiple of some period, and at no
// other time. Then all meet at the least common multiple. A ghost's walk repeats once it starts the instructions from
// the same node again, so following it that far proves the regularity, or refuses the input.
import { chars, list, pattern, refuse, Solution, word, type Input, type Integer } from '@adventkit/core';
import { lcm } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

interface Network {
  /** 0 for left and 1 for right. */
  readonly turns: Uint8Array;
  readonly names: string[];
  /** Where each node leads, at twice its number plus the turn. */
  readonly links: Int32Array;
}

const node = pattern`${word} = (${word}, ${word})`;

export default class HauntedWasteland extends Solution<Network> {
  static parseOnce = true;

  parse(input: Input): Network {
    const [instructions, nodes] = input.read`${chars('LR')}\n\n${list(node, '\n')}`;
    const ids = new Map<string, number>();
    nodes.forEach(([name], id) => {
      if (ids.set(name, id).size <= id) failAt(id, `there is already a node "${name}"`);
    });
    const links = new Int32Array(2 * nodes.length);
    nodes.forEach(([, left, right], id) => {
      links[2 * id] = ids.get(left) ?? failAt(id, `there is no node "${left}"`);
      links[2 * id + 1] = ids.get(right) ?? failAt(id, `there is no node "${right}"`);
    });
    const turns = new Uint8Array(instructions.length).map((_, at) => Number(instructions[at] === 'R'));
    return { turns, names: [...ids.keys()], links };
  }

  part1(network: Network): number {
    const { names } = network;
    const start = names.indexOf('AAA');
    if (start < 0) refuse('there is no node "AAA" to start from');
    const { arrivals } = walk(
      network,
      start,
      marked(names, (name) => name === 'ZZZ'),
    );
    return arrivals[0] ?? failAt(start, 'the walk from here never gets to "ZZZ"');
  }

  part2(network: Network): Integer {
    const { names } = network;
    const isEnd = marked(names, (name) => name.endsWith('Z'));
    const periods: number[] = [];
    names.forEach((name, start) => {
      if (!name.endsWith('A')) return;
      const { arrivals, steps, cycle } = walk(network, start, isEnd);
      const period = arrivals[0] ?? failAt(start, 'this ghost never gets to a node that ends in Z');
      const isRegular =
        cycle % period === 0 &&
        arrivals.length === Math.floor(steps / period) &&
        arrivals.every((step) => step % period === 0);
      if (!isRegular) failAt(start, 'this ghost does not arrive at even intervals, as in a real input');
      periods.push(period);
    });
    return periods.length > 0 ? lcm(periods) : refuse('no node ends in A, so there is no ghost');
  }
}

/** Walks until the last `cycle` steps are sure to repeat for ever, and notes each step that lands on an end. */
function walk(
  { turns, links, names }: Network,
  start: number,
  isEnd: Uint8Array,
): { arrivals: number[]; steps: number; cycle: number } {
  const seenAt = new Float64Array(names.length).fill(-1);
  const arrivals: number[] = [];
  let at = start;
  let steps = 0;
  for (; seenAt[at]! < 0; steps += turns.length) {
    seenAt[at] = steps;
    for (let i = 0; i < turns.length; i++) {
      at = links[2 * at + turns[i]!]!;
      if (isEnd[at] === 1) arrivals.push(steps + i + 1);
    }
  }
  return { arrivals, steps, cycle: steps - seenAt[at]! };
}

function marked(names: string[], test: (name: string) => boolean): Uint8Array {
  return new Uint8Array(names.length).map((_, id) => Number(test(names[id]!)));
}

function failAt(id: number, message: string): never {
  return refuse(message, { record: id + 1 });
}
