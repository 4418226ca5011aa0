import { sortBy } from '@adventkit/lib/collections';
import { bounds, type Point } from '@adventkit/lib/points';

/**
 * The size of each area that is finite. Along a row, the distance to a coordinate is a V, whose arms are `left - x` and
 * `right + x`. A V that lies wholly above another owns nothing. Each of the rest owns what is between its crossings
 * with its two neighbours, unless it shares an arm with one:
 *
 *     \       /\
 *      \     /  \   /      The first owns everything to the left of the crossing, and the second
 *       \   /    \ /       everything to its right.
 *        \ /      2
 *         1
 */
export function finiteAreas(places: Point[]): number[] {
  const { min, max } = bounds(places);
  const inOrder = sortBy(places.keys(), (owner) => places[owner]!.x);
  const areas = places.map(() => 0);
  const [owners, lefts, rights] = [places.map(() => 0), places.map(() => 0), places.map(() => 0)];
  for (let y = min.y; y <= max.y; y++) {
    let kept = 0;
    for (const owner of inOrder) {
      const place = places[owner]!;
      const left = Math.abs(place.y - y) + (place.x - min.x);
      const right = Math.abs(place.y - y) - (place.x - min.x);
      while (kept > 0 && lefts[kept - 1]! > left) kept--;
      if (kept > 0 && rights[kept - 1]! < right) continue;
      owners[kept] = owner;
      lefts[kept] = left;
      rights[kept++] = right;
    }
    for (let at = 0; at < kept; at++) {
      const [isFirst, isLast] = [at === 0, at === kept - 1];
      if ((!isFirst && rights[at - 1] === rights[at]) || (!isLast && lefts[at + 1] === lefts[at])) continue;
      areas[owners[at]!]! +=
        isFirst || isLast || y === min.y || y === max.y
          ? Infinity
          : Math.ceil((lefts[at + 1]! - rights[at]!) / 2) -
            Math.floor((lefts[at]! - rights[at - 1]!) / 2) -
            1;
    }
  }
  return areas.filter((area) => area > 0 && area < Infinity);
}
