import { refuse } from '@adventkit/core';

/** The valves that flow, fastest first. In `distances`, the start comes after them. */
export interface Volcano {
  readonly rates: number[];
  readonly distances: number[][];
  /** The minutes to walk from one valve to another and open it. */
  readonly costs: number[][];
  /** The least cost between two valves that flow. */
  readonly quickest: number;
}

/** `opened` has a bit for each valve. */
export interface Plan {
  readonly opened: number;
  readonly pressure: number;
}

/** No plan is longer. */
export const MINUTES = 30;

/** Remembering states pays only where valves are so close that many orders meet. It changes no result. */
const SHORT_SEARCH = 100_000;
const MOST_STATES = 4_000_000;

export function volcanoOf(rates: number[], distances: number[][]): Volcano {
  const costs = distances.map((row) => row.map((distance) => Math.min(distance + 1, MINUTES)));
  const hops = rates.flatMap((_, from) => costs[from]!.filter((_, to) => to !== from && to < rates.length));
  return { rates, distances, costs, quickest: Math.min(MINUTES, ...hops) };
}

/** The plan that releases most, leaving alone the valves in `taken`. It is empty if none passes `floor`. */
export function bestPlan(volcano: Volcano, minutes: number, taken: number = 0, floor: number = 0): Plan {
  let best = { opened: 0, pressure: 0 };
  search(volcano, minutes, taken, floor, (opened, pressure) => {
    best = { opened, pressure };
    return pressure;
  });
  return best;
}

/** The best plan for each set of valves, where that releases more than `floor`. */
export function plansAbove(volcano: Volcano, minutes: number, floor: number): Plan[] {
  const best = new Map<number, number>();
  search(volcano, minutes, 0, floor, (opened, pressure) => {
    if (pressure > (best.get(opened) ?? 0)) best.set(opened, pressure);
    return floor;
  });
  return Array.from(best, ([opened, pressure]) => ({ opened, pressure }));
}

/** Reports the plans that pass `floor`, bar some that another of the same valves matches. `found` gives the next floor. */
function search(
  { rates, costs, quickest }: Volcano,
  minutes: number,
  taken: number,
  floor: number,
  found: (opened: number, pressure: number) => number,
): void {
  const count = rates.length;
  const all = ((1 << count) - 1) ^ taken;
  const bestAt = new Map<number, number>();
  let visits = 0;

  const visit = (at: number, left: number, closed: number, pressure: number): void => {
    if (pressure > floor) floor = found(all ^ closed, pressure);
    const cost = costs[at]!;
    // Two upper bounds: each valve is the very next to open, or they open fastest first and `quickest` apart.
    let direct = 0;
    let ranked = 0;
    let reachable = 0;
    for (let rest = closed, turn = left - (at === count ? 1 : quickest); rest !== 0; rest &= rest - 1) {
      const valve = 31 - Math.clz32(rest & -rest);
      if (cost[valve]! >= left) continue;
      reachable |= 1 << valve;
      direct += rates[valve]! * (left - cost[valve]!);
      ranked += rates[valve]! * Math.max(turn, 0);
      turn -= quickest;
    }
    if (reachable === 0 || pressure + Math.min(direct, ranked) <= floor) return;

    if (++visits > SHORT_SEARCH) {
      // The closed valves, the place and the minutes left are the three digits of one number, each in its own base.
      const state = (closed * (count + 1) + at) * (minutes + 1) + left;
      if (pressure <= (bestAt.get(state) ?? -1)) return;
      if (bestAt.set(state, pressure).size > MOST_STATES)
        refuse('these valves allow too many plans to search');
    }
    for (; reachable !== 0; reachable &= reachable - 1) {
      const valve = 31 - Math.clz32(reachable & -reachable);
      const then = left - cost[valve]!;
      visit(valve, then, closed ^ (1 << valve), pressure + rates[valve]! * then);
    }
  };
  visit(count, minutes, all, 0);
}
