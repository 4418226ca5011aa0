// Permutation Promenade: https://adventofcode.com/2017/day/16
// Spins and exchanges move places, whoever is in them, and partners swap names, wherever they are. So a dance is two
// permutations that do not affect each other, and each is repeated by going round its own cycles.
//
// In `s1,x3/4,pe/b` the places alone turn abcde into eabdc, and the names alone swap e with b, which gives baedc.
// For two dances the places are moved twice, to give ceadb, and the names are swapped twice, which undoes itself.
import { between, either, list, oneOf, pattern, Solution, type Input } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const params = { programs: 16, dances: 1_000_000_000 };
type Params = typeof params;

/** Where each place's program came from, and which name each program now has. */
interface Dance {
  readonly places: number[];
  readonly names: number[];
}

export const NAMES = 'abcdefghijklmnopqrstuvwxyz';

export default class PermutationPromenade extends Solution<Dance, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { programs }: Params): Dance {
    const place = between(0, programs - 1);
    const name = oneOf(...NAMES.slice(0, programs));
    const spin = pattern`s${between(0, programs)}`;
    const [moves] =
      input.read`${list(either(pattern`x${place}/${place}`, spin, pattern`p${name}/${name}`), ',')}`;

    const [ring, bearers] = [range(programs), range(programs)];
    let front = 0;
    for (const move of moves) {
      const a = move[0];
      const b = move[1];
      if (typeof a === 'string') swap(bearers, NAMES.indexOf(a), NAMES.indexOf(b as string));
      else if (b === undefined) front = (front + programs - a) % programs;
      else swap(ring, (front + a) % programs, (front + (b as number)) % programs);
    }
    return {
      places: ring.map((_, at) => ring[(front + at) % programs]!),
      names: bearers.map((_, program) => bearers.indexOf(program)),
    };
  }

  part1(dance: Dance): string {
    return lineAfter(dance, 1);
  }

  part2(dance: Dance, { dances }: Params): string {
    return lineAfter(dance, dances);
  }
}

function swap(items: number[], a: number, b: number): void {
  const item = items[a]!;
  items[a] = items[b]!;
  items[b] = item;
}

function lineAfter({ places, names }: Dance, dances: number): string {
  return places.map((_, at) => NAMES[follow(names, follow(places, at, dances), dances)]).join('');
}

function follow(permutation: number[], start: number, times: number): number {
  const cycle = [start];
  for (let at = permutation[start]!; at !== start; at = permutation[at]!) cycle.push(at);
  return cycle[times % cycle.length]!;
}
