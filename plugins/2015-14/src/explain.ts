import { working, Show, type DataOf } from '@adventkit/core';
import { max } from '@adventkit/lib';
import Day from './index.js';

type Racer = DataOf<typeof Day>[number] & { km: number; points: number };

/** Runs the race a second at a time. `scorers` says which of the leaders get a point. */
export function race(
  herd: DataOf<typeof Day>,
  show: Show,
  seconds: number,
  scorers = (leaders: Racer[]): Racer[] => leaders,
): Racer[] {
  show.limit(seconds, 100_000, 'seconds');
  const racers = herd.map((reindeer) => ({ ...reindeer, km: 0, points: 0 }));
  for (let second = 1, before = ''; second <= seconds; second++) {
    for (const racer of racers) if ((second - 1) % racer.cycle < racer.flight) racer.km += racer.speed;
    const lead = max(racers, ({ km }) => km);
    const leaders = racers.filter(({ km }) => km === lead);
    for (const racer of scorers(leaders)) racer.points++;
    const names = leaders.map(({ name }) => name).join(', ');
    if (names !== before) show.row({ 'after second': second, 'the lead goes to': names, 'at km': lead });
    before = names;
  }
  return racers;
}

export default working(Day, {
  part1(herd, show, { seconds }) {
    const racers = race(herd, new Show(), seconds);
    show.note(`The race lasts ${seconds} seconds.`);
    for (const { name, cycle, km } of racers)
      show.row({
        reindeer: name,
        'flight and rest': cycle,
        'times over': Math.floor(seconds / cycle),
        'seconds left': seconds % cycle,
        km,
      });
    return max(racers, ({ km }) => km);
  },
  part2(herd, show, { seconds }) {
    const racers = race(herd, show, seconds);
    show.table(racers.map(({ name, km, points }) => ({ reindeer: name, km, points })));
    return max(racers, ({ points }) => points);
  },
});
