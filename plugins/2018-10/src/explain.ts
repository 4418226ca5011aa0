import { working, type Show } from '@adventkit/core';
import { draw } from '@adventkit/lib';
import Day, { readStars } from './index.js';
import { boundsAt, skyAt, type Star } from './stars.js';

/** Waits for as long as the box around the stars shrinks. */
function wait(stars: Star[], show: Show): number {
  let seconds = 0;
  for (let least = Infinity; ; seconds++) {
    show.limit(seconds, 100_000, 'or more seconds to wait');
    const { width, height } = boundsAt(stars, seconds);
    show.row({ 'after second': seconds, width, height });
    if (width + height >= least) break;
    least = width + height;
  }
  show.map(`After second ${seconds - 1}`, skyAt(stars, seconds - 1));
  return seconds - 1;
}

export default working(Day, {
  parse: readStars,
  part1: (stars, show) => draw(skyAt(stars, wait(stars, show))),
  part2: wait,
});
