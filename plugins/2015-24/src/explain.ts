import { working, type Integer, type Show } from '@adventkit/core';
import { combinations, exactProduct, sortBy, sum, times } from '@adventkit/lib';
import Day from './index.js';
import { without } from './sleigh.js';

/** Whether the packages fill these compartments exactly. Of several with the same room, only one is tried. */
function canFill([weight, ...others]: number[], rooms: number[]): boolean {
  if (weight === undefined) return true;
  return rooms.some(
    (room, at) =>
      room >= weight && rooms.indexOf(room) === at && canFill(others, rooms.with(at, room - weight)),
  );
}

function entanglement(packages: number[], show: Show, groups: number): Integer {
  show.limit(packages.length, 30, 'packages');
  const weights = sortBy(packages, (weight) => -weight);
  const share = sum(weights) / groups;
  show.note(`Each of the ${groups} groups weighs ${share}.`);
  for (let fewest = 1; ; fewest++) {
    const found = combinations(weights, fewest).filter((group) => sum(group) === share);
    const ranked = sortBy(found, (group) => exactProduct(group));
    const best = ranked.find((group) =>
      canFill(
        without(weights, group),
        times(groups - 1, () => share),
      ),
    );
    if (!best) continue;
    show.note(
      `The first group needs ${fewest} packages. The least entangled that lets the rest balance is chosen.`,
    );
    show.table(ranked.map((group) => ({ group, entanglement: exactProduct(group), chosen: group === best })));
    return exactProduct(best);
  }
}

export default working(Day, {
  part1: (packages, show) => entanglement(packages, show, 3),
  part2: (packages, show) => entanglement(packages, show, 4),
});
