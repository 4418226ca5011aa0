import { dijkstra } from '@adventkit/lib/search';

/** The floors of an element's two items, from 0. */
export type Pair = readonly [generator: number, chip: number];

/** How many pairs are of each kind, which is `4 * generator + chip`. */
type Census = Uint8Array;

export const FLOORS: readonly string[] = ['first', 'second', 'third', 'fourth'];

/** A state takes a bit for each pair, one for each kind, and two for the lift. */
export const MOST_PAIRS: number = 53 - 16 - 2;

/** Whether every chip is with its own generator, or with none. */
export function isSafe(pairs: readonly Pair[]): boolean {
  const census = censusOf(pairs);
  return FLOORS.every((_, floor) => spares(census, floor));
}

/** The fewest steps that bring every item to the top floor, if any do. */
export function fewestSteps(pairs: readonly Pair[]): number | undefined {
  const goal = encode(censusOf(pairs.map(() => [3, 3])), 3);
  const [census, scratch] = [censusOf(pairs), censusOf([])];
  if (pairs.length === 0) return 0;
  return dijkstra({
    starts: [encode(census, 0)],
    isGoal: (state) => state === goal,
    estimate: (state) => leastSteps(scratch, decode(state, scratch)),
    next: (state, reach) => {
      const lift = decode(state, census);
      if (lift < 3) carry(census, lift, lift + 1, 0, 2, reach);
      if (lift > 0) carry(census, lift, lift - 1, 0, 2, reach);
    },
  }).cost;
}

/**
 * Reaches each safe state that comes of carrying up to `room` more items. Items 0 to 3 are chips and 4 to 7 are
 * generators, by their partner's floor. They are loaded in that order, so that no load is tried twice.
 */
function carry(
  census: Census,
  from: number,
  to: number,
  first: number,
  room: number,
  reach: (state: number) => void,
): void {
  for (let item = first; item < 8; item++) {
    const before = item < 4 ? 4 * item + from : 4 * from + (item - 4);
    if (census[before] === 0) continue;
    const after = before + (item < 4 ? 1 : 4) * (to - from);
    census[before]!--;
    census[after]!++;
    if (spares(census, to) && spares(census, from)) reach(encode(census, to));
    if (room > 1) carry(census, from, to, item, room - 1, reach);
    census[after]!--;
    census[before]!++;
  }
}

/** Whether a floor has no generator, or else no chip that is away from its own. */
function spares(census: Census, floor: number): boolean {
  let generators = 0;
  let chips = 0;
  for (let other = 0; other < 4; other++) {
    generators += census[4 * floor + other]!;
    chips += census[4 * other + floor]!;
  }
  return generators === 0 || chips === census[4 * floor + floor];
}

/** The steps that it would take with no radiation: a trip down and up through a ceiling gains one item at most. */
function leastSteps(census: Census, lift: number): number {
  let steps = 0;
  for (let floor = 0, below = 0; floor < 3; floor++) {
    for (let other = 0; other < 4; other++) below += census[4 * floor + other]! + census[4 * other + floor]!;
    steps += lift > floor ? 2 * below : Math.max(2 * below - 3, 1);
  }
  return steps;
}

function censusOf(pairs: readonly Pair[]): Census {
  const census = new Uint8Array(16);
  for (const [generator, chip] of pairs) census[4 * generator + chip]!++;
  return census;
}

/**
 * In binary: for each kind a 0 and then a 1 for each of its pairs, and last the lift's floor. With the lift on floor 1,
 * two pairs of kind 0 (both items on floor 0), and one of kind 2 (its chip two floors up), that is:
 *
 *     kind   0    1  2   3  …  15  lift
 *     bits   011  0  01  0  …  0   01
 */
function encode(census: Census, lift: number): number {
  let state = 0;
  for (let kind = 0; kind < 16; kind++) {
    state *= 2;
    for (let pair = census[kind]!; pair > 0; pair--) state = 2 * state + 1;
  }
  return 4 * state + lift;
}

/** Fills in a census, and gives the lift's floor. */
function decode(state: number, census: Census): number {
  census.fill(0);
  for (let bits = Math.floor(state / 4), kind = 15; bits > 0; bits = Math.floor(bits / 2)) {
    if (bits & 1) census[kind]!++;
    else kind--;
  }
  return state & 3;
}
