import { working, type Show } from '@adventkit/core';
import { count, findCycle, Grid } from '@adventkit/lib';
import Day from './index.js';

function nextMinute(area: Grid): Grid {
  return area.map((acre, at): string => {
    const around = area.surrounding(at).map((other) => area.at(other));
    const [trees, yards] = [count(around, (other) => other === '|'), count(around, (other) => other === '#')];
    if (acre === '.') return trees >= 3 ? '|' : '.';
    if (acre === '|') return yards >= 3 ? '#' : '|';
    return yards >= 1 && trees >= 1 ? '#' : '.';
  });
}

function valueOf(area: Grid, minute: number, show: Show): number {
  const [wooded, lumberyards] = [area.count('|'), area.count('#')];
  show.row({ minute, wooded, lumberyards, value: wooded * lumberyards });
  return wooded * lumberyards;
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1(area, show) {
    for (let minute = 1; minute <= 10; minute++) show.map(`Minute ${minute}`, (area = nextMinute(area)));
    return valueOf(area, 10, show);
  },
  part2(area, show) {
    show.limit(area.width * area.height, 2500, 'acres');
    const { first, length, states } = findCycle(area, nextMinute, String);
    const values = states.map((state, minute) => valueOf(state, minute, show));
    const same = first + ((1_000_000_000 - first) % length);
    show.note(
      `The area after minute ${first + length} is that of minute ${first}, so minute 1000000000 is like minute ${same}.`,
    );
    return values[same];
  },
});
