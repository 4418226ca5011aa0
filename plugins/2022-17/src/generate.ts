import { scaled, type Random } from '@adventkit/core';
import { DefaultMap } from '@adventkit/lib/collections';
import { Chamber, findRepeat, type Repeat } from './chamber.js';

/**
 * Runs of up to four jets. As with real ones, the tower repeats within a few passes, rocks do not fall far into it,
 * and every column grows, so the usual ways to spot the cycle find it. The very first
 * repeat of a rock and a jet may still mislead.
 */
export function generate(random: Random, scale: number): string {
  const length = scaled(10_091, scale, 40);
  const deepest = 20 + Math.sqrt(length) / 3;
  for (;;) {
    let jets = '';
    for (let run = random.int(0, 1); jets.length < length; run++)
      jets += '<>'[run % 2]!.repeat(random.pick([1, 2, 2, 3, 3, 3, 4, 4]));
    jets = jets.slice(0, length);
    const repeat = findRepeat(jets, 1000 + 10 * length);
    if (!repeat || repeat.top.length > deepest) continue;
    if (repeat.top.reduce((all, row) => all | row) === 0x7f && settlesEarly(jets, repeat)) return jets;
  }
}

/** Whether each pair of a rock and a jet, once it has come twice, comes only in step with the cycle. */
function settlesEarly(jets: string, { first, heights }: Repeat): boolean {
  const length = heights.length - 1 - first;
  const growth = heights.at(-1)! - heights[first]!;
  const chamber = new Chamber(jets);
  const visits = new DefaultMap<number, number[]>(() => []);
  const all: number[] = [];
  let settled = Infinity;
  for (let rocks = 0; rocks <= first + 3 * length; rocks++, chamber.drop()) {
    all.push(chamber.height);
    const seen = visits.get(5 * chamber.jet + chamber.rock);
    if (seen.length >= 2 && rocks - seen.at(-1)! !== length) return false;
    if (seen.length === 2) settled = Math.min(settled, seen[1]!);
    seen.push(rocks);
  }
  return all.slice(settled + length).every((height, i) => height - all[settled + i]! === growth);
}
