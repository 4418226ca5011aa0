// Many-Worlds Interpretation: https://adventofcode.com/2019/day/18
// A robot only ever walks from one key to the next. Between two keys, every route is kept that no other beats on
// both its length and the keys that it needs, so a longer way round a door counts. Each walk gains one key, so the
// states, which are the keys held and where the robots stand, are settled in rounds. Nothing is guessed.
import { Solution, type Input } from '@adventkit/core';
import { min, range, sum } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { KEYS, routesIn } from './routes.js';

export { generate } from './generate.js';

/** A robot stands at one of this many places: a key, or an entrance. */
const PLACES = 32;
const KEY_SETS = 2 ** KEYS.length;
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

/** A state is `KEY_SETS * places + keys`, where `places` has a digit in base `PLACES` for each robot. */
function collectKeys(vault: FlatGrid, entrances: number[]): number {
  const routes = routesIn(vault, entrances);
  const units = range(entrances.length).map((robot) => PLACES ** robot);
  let states = new Map([[KEY_SETS * sum(units, (unit, robot) => unit * (KEYS.length + robot)), 0]]);
  for (let left = vault.count(KEYS); left > 0; left--) {
    const next = new Map<number, number>();
    states.forEach((spent, state) => {
      const places = Math.floor(state / KEY_SETS);
      const held = (state - places * KEY_SETS) | 0;
      for (const unit of units) {
        const from = ((places / unit) | 0) % PLACES;
        for (const { key, needs, steps } of routes[from]!) {
          if ((held & (1 << key)) !== 0 || (needs & ~held) !== 0) continue;
          const after = state + KEY_SETS * unit * (key - from) + (1 << key);
          if (spent + steps < (next.get(after) ?? Infinity)) next.set(after, spent + steps);
        }
      }
      if (next.size > MOST_STATES)
        vault.fail(entrances[0]!, 'the keys can be taken in too many orders to search');
    });
    if (next.size === 0) vault.fail(entrances[0]!, `${left} of the keys cannot be reached`);
    states = next;
  }
  return min(states.values());
}
