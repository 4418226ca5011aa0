import type { Trail } from './park.js';

/** A trail between two slots. A junction holds a slot from its first trail to its last, which frees it. */
interface Choice {
  readonly a: number;
  readonly b: number;
  readonly length: number;
  readonly freed: number[];
}

/**
 * Pieces of path. For each slot, `mates` has the slot at the other end of its piece, or itself if no piece touches it,
 * or `PASSED` if one runs through it. Nothing else about the pieces matters to the trails still to come.
 */
interface Pieces {
  readonly mates: number[];
  length: number;
}

//   slot     0  1   2  3     One piece has its ends at the slots 0 and 1, and runs through slot 2.
//   mates    1  0  -1  3     No piece touches slot 3.
const PASSED = -1;

type Key = number | string;
/** With up to this many slots, the mates are the digits of an exact number. */
const MOST_DIGITS = 13;

/**
 * The longest path between two connected junctions, by dynamic programming over the frontier of the trails so far.
 * The start and the goal begin as the ends of one piece, so a hike is whole when a trail closes the only piece left.
 */
export function longestHike(trails: Trail[], start: number, goal: number): number {
  const { choices, slots } = plan(trails, start, goal);
  const mates = Array.from({ length: slots }, (_, slot) => (slot < 2 ? 1 - slot : slot));
  let states: Iterable<Pieces> = [{ mates, length: 0 }];
  let longest = 0;
  for (const { a, b, length: extra, freed } of choices) {
    const next = new Map<Key, Pieces>();
    for (const { mates, length } of states) {
      const endA = mates[a]!;
      const endB = mates[b]!;
      if (endA === b) {
        const isWhole = mates.every(
          (mate, slot) => mate === slot || mate === PASSED || slot === a || slot === b,
        );
        if (isWhole) longest = Math.max(longest, length + extra);
      } else if (endA !== PASSED && endB !== PASSED) {
        const joined = mates.slice();
        joined[a] = joined[b] = PASSED;
        joined[endA] = endB;
        joined[endB] = endA;
        keep(next, joined, length + extra, freed);
      }
      keep(next, mates, length, freed);
    }
    states = next.values();
  }
  return longest;
}

/** Frees the slots and keeps the pieces, unless they leave a loose end behind or a longer choice is like them. */
function keep(states: Map<Key, Pieces>, mates: number[], length: number, freed: number[]): void {
  for (const slot of freed) {
    if (mates[slot] !== slot && mates[slot] !== PASSED) return;
    mates[slot] = slot;
  }
  const key = keyOf(mates);
  const known = states.get(key);
  if (known) known.length = Math.max(known.length, length);
  else states.set(key, { mates, length });
}

function keyOf(mates: number[]): Key {
  if (mates.length > MOST_DIGITS) return mates.join();
  let key = 0;
  for (let slot = 0; slot < mates.length; slot++) key = key * (mates.length + 1) + mates[slot]!;
  return key;
}

function plan(trails: Trail[], start: number, goal: number): { choices: Choice[]; slots: number } {
  const lastUse: number[] = [];
  trails.forEach(({ from, to }, index) => (lastUse[from] = lastUse[to] = index));
  const holders: (number | undefined)[] = [start, goal];
  const slotOf = (junction: number): number => {
    if (!holders.includes(junction)) holders[[...holders, undefined].indexOf(undefined)] = junction;
    return holders.indexOf(junction);
  };
  const choices = trails.map(({ from, to, length }, index) => {
    const [a, b] = [slotOf(from), slotOf(to)];
    const freed = [a, b].filter((slot) => lastUse[holders[slot]!] === index);
    for (const slot of freed) holders[slot] = undefined;
    return { a, b, length, freed };
  });
  return { choices, slots: holders.length };
}
