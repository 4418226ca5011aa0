import { working, type Show } from '@adventkit/core';
import { Grid, max, point, times } from '@adventkit/lib';
import type { Action } from './effects.js';
import Day, { readLines } from './index.js';

type Rules = Record<Action, (light: number) => number>;

const SWITCHES: Rules = { 'turn on': () => 1, 'turn off': () => 0, toggle: (light) => 1 - light };

export const DIMMERS: Rules = {
  'turn on': (light) => light + 1,
  'turn off': (light) => Math.max(light - 1, 0),
  toggle: (light) => light + 2,
};

export function follow(lines: ReturnType<typeof readLines>, show: Show, name: string, rules: Rules): number {
  const side = 1 + max(lines, ([, ...corners]) => max(corners));
  const lights = times(side, () => times(side, () => 0));
  let total = 0;
  for (const [action, x1, y1, x2, y2] of lines) {
    const [before, rule] = [total, rules[action]];
    for (const row of lights.slice(Math.min(y1, y2), Math.max(y1, y2) + 1)) {
      for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) {
        total -= row[x]!;
        total += row[x] = rule(row[x]!);
      }
    }
    show.row({ action, from: point(x1, y1), through: point(x2, y2), change: total - before, [name]: total });
  }
  if (side <= 40)
    show.map(
      'Each light at the end, with + for over 9',
      Grid.from(lights).map((light) => (light > 9 ? '+' : light || '.')),
    );
  return total;
}

export default working(Day, {
  parse: (input) => readLines(input),
  part1: (lines, show) => follow(lines, show, 'lit', SWITCHES),
  part2: (lines, show) => follow(lines, show, 'brightness', DIMMERS),
});
