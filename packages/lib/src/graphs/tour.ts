import { checkArray, checkNumber, checkOptions, describe } from '../checks.js';

/** The table for this many places, apart from a fixed start, takes 0.7 GB. */
const MOST_PLACES = 22;

/** The distance from each place to each. `Infinity` or `-Infinity` means that there is no way. */
type Distances = readonly ArrayLike<number>[];

/**
 * Where a tour starts and ends.
 *
 * @example shortestTour(distances, { start: 0, returns: true })
 */
export interface TourOptions {
  /** The first place. By default, whichever is best. */
  readonly start?: number;
  /** Whether it goes back to its first place at the end. */
  readonly returns?: boolean;
}

/**
 * A way through every place.
 *
 * @example const { length, order }: Tour = shortestTour(distances)!;
 */
export interface Tour {
  readonly length: number;
  /** Each place once, even when the tour returns. */
  readonly order: number[];
}

/**
 * The shortest way to visit every place once, or `undefined` if there is none, by Held and Karp's method.
 * Distances may be negative or differ by direction, and `Infinity` is no way. It takes up to 22 places.
 *
 * @example shortestTour([[0, 1, 5], [1, 0, 2], [5, 2, 0]])?.length // 3
 */
export function shortestTour(distances: Distances, options: TourOptions = {}): Tour | undefined {
  return bestTour(distances, options, 1);
}

/**
 * The longest way to visit every place once. It is otherwise like `shortestTour`.
 *
 * @example longestTour(happiness, { returns: true })?.length
 */
export function longestTour(distances: Distances, options: TourOptions = {}): Tour | undefined {
  return bestTour(distances, options, -1);
}

function bestTour(distances: Distances, options: TourOptions, sign: number): Tour | undefined {
  checkArray('a tour', distances, 'a table of distances, such as allDistances gives');
  for (const row of distances) checkArray('a tour', row, 'each row of distances as an array');
  checkOptions('a tour', options, ['start', 'returns']);
  if (options.start !== undefined) checkNumber('a tour', options.start, "a place's number as `start`");
  if (distances.some((row) => row.length !== distances.length))
    throw new RangeError('the distances are not a square');
  // A round tour is as long from any start.
  const start = options.start ?? (options.returns && distances.length > 0 ? 0 : undefined);
  if (start !== undefined && !distances[start])
    throw new RangeError(`there is no place ${start} to start from`);
  const places = [...distances.keys()].filter((place) => place !== start);
  const opening = start === undefined ? [] : [start];
  const count = places.length;
  if (count === 0) return { length: 0, order: opening };
  if (count > MOST_PLACES) throw new RangeError(`${distances.length} places are too many for an exact tour`);

  let [lowest, highest] = [0, 0];
  const cost = (from: number, to: number): number => {
    const distance = distances[from]![to]!;
    if (Number.isFinite(distance)) {
      [lowest, highest] = [Math.min(lowest, distance), Math.max(highest, distance)];
      return sign * distance;
    }
    if (distance === Infinity || distance === -Infinity) return Infinity;
    throw new RangeError(
      `the distance from place ${from} to place ${to} is ${typeof distance === 'number' ? distance : describe(distance)}`,
    );
  };
  const legs = Float64Array.from(
    places.flatMap((to) => places.map((from) => (from === to ? 0 : cost(from, to)))),
  );
  const best = bestCosts(
    places.map((place) => (start === undefined ? 0 : cost(start, place))),
    legs,
  );

  // Walk back from the end, each time to the place from which the rest of the tour is cheapest.
  let onwards: ArrayLike<number> = places.map((place) => (options.returns ? cost(place, start!) : 0));
  let total: number | undefined;
  const order: number[] = [];
  for (let visited = 2 ** count - 1; visited !== 0;) {
    const costs = places.map((_, last) => best[visited * count + last]! + onwards[last]!);
    const least = Math.min(...costs);
    if (least === Infinity) return undefined;
    const last = costs.indexOf(least);
    total ??= least;
    order.push(places[last]!);
    visited ^= 1 << last;
    onwards = legs.subarray(last * count);
  }
  // With distances of both signs, a sum could pass 2^53 on the way and come back.
  const reach = lowest < 0 && highest > 0 ? Math.max(-lowest, highest) * distances.length : Math.abs(total!);
  if (reach > Number.MAX_SAFE_INTEGER)
    throw new RangeError(
      "a tour's length passes 2^53, so it may be rounded. Where there is no way, give Infinity",
    );
  return { length: sign * total! + 0, order: [...opening, ...order.reverse()] };
}

/** At `visited * count + last`, the least cost of going through a set of places and ending at one of them. */
function bestCosts(firstLegs: number[], legs: Float64Array): Float64Array {
  const count = firstLegs.length;
  const best = new Float64Array(count << count).fill(Infinity);
  for (let visited = 1; visited < 1 << count; visited++) {
    for (let lasts = visited; lasts !== 0; lasts &= lasts - 1) {
      const last = 31 - Math.clz32(lasts & -lasts);
      const before = visited ^ (1 << last);
      let least = before === 0 ? firstLegs[last]! : Infinity;
      for (let froms = before; froms !== 0; froms &= froms - 1) {
        const from = 31 - Math.clz32(froms & -froms);
        const cost = best[before * count + from]! + legs[last * count + from]!;
        if (cost < least) least = cost;
      }
      best[visited * count + last] = least;
    }
  }
  return best;
}
