import { multiply, working, type Integer, type Show } from '@adventkit/core';
import {
  direction,
  exactSum,
  Grid,
  manhattan,
  memo,
  minBy,
  move,
  samePoint,
  sum,
  windows,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

const NUMERIC = Grid.from(['789', '456', '123', ' 0A']);
const DIRECTIONAL = Grid.from([' ^A', '<v>']);

/** Every shortest way to move an arm to a key and press it, without passing over the gap. */
export function routes(keypad: Grid, at: Point, key: Point): string[] {
  if (keypad.at(at) === ' ') return [];
  if (samePoint(at, key)) return ['A'];
  return [...'^>v<'].flatMap((arrow) => {
    const next = move(at, direction(arrow));
    return manhattan(next, key) < manhattan(at, key)
      ? routes(keypad, next, key).map((rest) => arrow + rest)
      : [];
  });
}

export function complexity(codes: string[], show: Show, robots: number, ways = routes): Integer {
  /** For each key in turn, the route to it that takes you the fewest presses. Every arm starts on A. */
  const best = (keypad: Grid, keys: string, between: number): string[] =>
    windows(`A${keys}`, 2).map(([from, to]) =>
      minBy(ways(keypad, keypad.find(from), keypad.find(to)), (route) => presses(route, between)),
    );
  const presses = memo((keys: string, between: number): number =>
    between === 0
      ? keys.length
      : sum(best(DIRECTIONAL, keys, between - 1), (route) => presses(route, between - 1)),
  );
  return exactSum(codes, (code) => {
    const moves = best(NUMERIC, code, robots);
    const length = sum(moves, (route) => presses(route, robots));
    const value = multiply(length, parseInt(code, 10));
    show.row({ code, 'the arm at the door': moves.join(' '), 'your presses': length, complexity: value });
    return value;
  });
}

export default working(Day, {
  part1: (codes, show) => complexity(codes, show, 2),
  part2: (codes, show) => complexity(codes, show, 25),
});
