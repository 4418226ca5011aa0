// Many-Worlds Interpretation: https://adventofcode.com/2019/day/18
// A robot only ever walks from one key to the next. Between two keys, every route is kept that no other beats on
// both its length and the keys that it needs, so a longer way round a door counts. Each walk gains one key, so the
// states, which are the keys held and where the robots stand, are settled in rounds. Nothing is guessed.
//
// A state is packed into two numbers. A place is a key, from 0 for a, or else an entrance, from 26:
//
//   held     ... 0 1 0 1               a bit for each key, here c and a
//   places   11101 11100 00010 00000   five bits for each robot: two at their entrances, one at c and one at a
import { Solution, type Input } from '@adventkit/core';
import { min, sum, times } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { FIELDS, HELD, PLACES, Round, SPENT } from './round.js';
import { KEYS, routesIn, type Route } from './routes.js';

export { generate } from './generate.js';

/** Where a robot stands, at a key or an entrance, takes this many bits. */
const PLACE_BITS = 5;
/** A round of more states than this would fill the memory. */
const MOST_STATES = 4_000_000;

export default class ManyWorldsInterpretation extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    const vault = FlatGrid.read(input, `#.@${KEYS}${KEYS.toUpperCase()}`, { border: '#' });
    const seen = new Set<number>();
    for (const at of vault.findAll(KEYS)) {
      if (seen.has(vault.cells[at]!)) vault.fail(at, 'this key is in the vault twice');
      seen.add(vault.cells[at]!);
    }
    return vault;
  }

  part1(vault: FlatGrid): number {
    return collectKeys(vault, [vault.find('@')]);
  }

  part2(vault: FlatGrid): number {
    const entrances = vault.findAll('@');
    if (entrances.length === 4) return collectKeys(vault, entrances);
    const centre = vault.find('@');
    const around = vault.allSteps.map((step) => centre + step);
    if (around.some((at) => vault.cells[at] !== code('.'))) {
      vault.fail(centre, 'part 2 needs open passage all round the entrance');
    }
    const divided = vault.copy();
    for (const step of [0, ...vault.steps]) divided.cells[centre + step] = code('#');
    const corners = around.filter((at) => divided.cells[at] === code('.'));
    return collectKeys(divided, corners);
  }
}

function collectKeys(vault: FlatGrid, entrances: number[]): number {
  const routes = routesIn(vault, entrances);
  let round = new Round();
  round.offer(
    0,
    sum(entrances, (_, robot) => (KEYS.length + robot) << (PLACE_BITS * robot)),
    0,
  );
  for (let left = vault.count(KEYS); left > 0; left--) {
    const next = new Round();
    for (let state = 0; state < round.size; state++) {
      walkOn(round.states, FIELDS * state, routes, entrances.length, next);
      if (next.size > MOST_STATES)
        vault.fail(entrances[0]!, 'the keys can be taken in too many orders to search');
    }
    if (next.size === 0) vault.fail(entrances[0]!, `${left} of the keys cannot be reached`);
    round = next;
  }
  return min(times(round.size, (state) => round.states[FIELDS * state + SPENT]!));
}

/** Offers the next round every state in which one of the robots has walked to one more key. */
function walkOn(states: Int32Array, at: number, routes: Route[][], robots: number, next: Round): void {
  const held = states[at + HELD]!;
  const places = states[at + PLACES]!;
  for (let shift = 0; shift < PLACE_BITS * robots; shift += PLACE_BITS) {
    const from = (places >> shift) & ((1 << PLACE_BITS) - 1);
    const choices = routes[from]!;
    for (let i = 0; i < choices.length; i++) {
      const { key, needs, steps } = choices[i]!;
      if ((held & (1 << key)) | (needs & ~held)) continue;
      next.offer(held | (1 << key), places + ((key - from) << shift), states[at + SPENT]! + steps);
    }
  }
}
