// Haunted Wasteland: https://adventofcode.com/2023/day/8
// Part 2 needs a regularity of real inputs: each ghost is on an end node at every multiple of some period, and at no
// other time. Then all meet at the least common multiple. A ghost's walk repeats once it starts the instructions from
// the same node again, so following it that far proves the regularity, or refuses the input.
import { chars, list, pattern, refuse, Solution, word, type Input, type Integer } from '@adventkit/core';
import { Graph } from '@adventkit/lib/graphs';
import { lcm } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

interface Network {
  /** 0 for left and 1 for right. */
  readonly turns: Uint8Array;
  readonly names: string[];
  /** Where each node leads, at twice its number plus the turn. */
  readonly links: Int32Array;
}

/** A walk, as far as it takes for the last `cycle` steps to be sure to repeat for ever. */
interface Ghost {
  readonly start: number;
  /** Each step that lands on a node that ends in Z. */
  readonly arrivals: { readonly step: number; readonly name: string }[];
  readonly steps: number;
  readonly cycle: number;
}

interface Desert extends Network {
  /** Part 1's walk is that of the ghost from AAA. */
  readonly ghosts: Ghost[];
}

const node = pattern`${word} = (${word}, ${word})`;

export default class HauntedWasteland extends Solution<Desert> {
  static parseOnce = true;

  parse(input: Input): Desert {
    const [instructions, nodes] = input.read`${chars('LR')}\n\n${list(node, '\n')}`;
    const ids = new Graph();
    nodes.forEach(([name], id) => {
      if (ids.add(name) < id) failAt(id, `there is already a node "${name}"`);
    });
    const links = new Int32Array(2 * nodes.length);
    nodes.forEach(([, left, right], id) => {
      links[2 * id] = ids.add(left);
      links[2 * id + 1] = ids.add(right);
      if (ids.size > nodes.length) failAt(id, `there is no node "${ids.nodes[nodes.length]}"`);
    });
    const turns = new Uint8Array(instructions.length).map((_, at) => Number(instructions[at] === 'R'));
    const network = { turns, names: nodes.map(([name]) => name), links };
    return { ...network, ghosts: ghostsOf(network) };
  }

  part1({ names, ghosts }: Desert): number {
    const { start, arrivals } =
      ghosts.find(({ start }) => names[start] === 'AAA') ?? refuse('there is no node "AAA" to start from');
    const arrival = arrivals.find(({ name }) => name === 'ZZZ');
    return arrival?.step ?? failAt(start, 'the walk from here never gets to "ZZZ"');
  }

  part2({ ghosts }: Desert): Integer {
    const periods = ghosts.map(({ start, arrivals, steps, cycle }) => {
      const period = arrivals[0]?.step ?? failAt(start, 'this ghost never gets to a node that ends in Z');
      const isRegular =
        cycle % period === 0 &&
        arrivals.length === Math.floor(steps / period) &&
        arrivals.every(({ step }) => step % period === 0);
      return isRegular
        ? period
        : failAt(start, 'this ghost does not arrive at even intervals, as in a real input');
    });
    return periods.length > 0 ? lcm(periods) : refuse('no node ends in A, so there is no ghost');
  }
}

function ghostsOf(network: Network): Ghost[] {
  const { names } = network;
  const isEnd = new Uint8Array(names.length);
  const starts: number[] = [];
  names.forEach((name, id) => {
    if (name[name.length - 1] === 'Z') isEnd[id] = 1;
    if (name[name.length - 1] === 'A') starts.push(id);
  });
  return starts.map((start) => walk(network, start, isEnd));
}

function walk({ turns, links, names }: Network, start: number, isEnd: Uint8Array): Ghost {
  const seenAt = new Map<number, number>();
  const arrivals: Ghost['arrivals'] = [];
  let at = start;
  let steps = 0;
  for (; !seenAt.has(at); steps += turns.length) {
    seenAt.set(at, steps);
    for (let i = 0; i < turns.length; i++) {
      at = links[(at << 1) | turns[i]!]!;
      if (isEnd[at] === 1) arrivals.push({ step: steps + i + 1, name: names[at]! });
    }
  }
  return { start, arrivals, steps, cycle: steps - seenAt.get(at)! };
}

function failAt(id: number, message: string): never {
  return refuse(message, { record: id + 1 });
}
