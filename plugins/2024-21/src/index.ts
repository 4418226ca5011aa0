// Keypad Conundrum: https://adventofcode.com/2024/day/21
// After each press, every robot further out is back on A. So a move between two keys has a cost of its own, which
// follows from the costs one keypad out. Repeating an arrow is cheapest, so only the two L-shaped routes matter.
//
//   7 8 9                 From A to 2 the routes are <^A and ^<A, and the cheaper of the two is kept.
//   4 5 6       ^ A       <^A costs the moves from A to <, from < to ^ and from ^ to A, one keypad out.
//   1 2 3     < v >       From A to 1, <<^A would pass over the gap, so only ^<<A is left.
//     0 A
import { multiply, Solution, token, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** Your presses to go from one key to another and press it, at `from * keys + to`. */
type Costs = number[];

/** Keys in rows of three. The space is the gap. */
const NUMERIC = '789456123 0A';
const DIRECTIONAL = ' ^A<v>';
const [UP, ACTIVATE, LEFT, DOWN, RIGHT] = [1, 2, 3, 4, 5];

export default class KeypadConundrum extends Solution<string[]> {
  static parseOnce = true;

  parse(input: Input): string[] {
    return input.each`${token(/\d{1,15}A/, 'a code such as "029A"')}`.map(([code]) => code);
  }

  part1(codes: string[]): Integer {
    return complexity(codes, 2);
  }

  part2(codes: string[]): Integer {
    return complexity(codes, 25);
  }
}

function complexity(codes: string[], robots: number): Integer {
  let outer: Costs = new Array<number>(DIRECTIONAL.length ** 2).fill(1);
  for (let robot = 0; robot < robots; robot++) outer = arrowCosts(outer);

  return exactSum(codes, (code) => {
    let presses = 0;
    let from = 'A';
    for (const to of code) {
      presses += moveCost(NUMERIC.indexOf(from), NUMERIC.indexOf(to), NUMERIC.indexOf(' '), outer);
      from = to;
    }
    return multiply(presses, Number(code.slice(0, -1)));
  });
}

function arrowCosts(outer: Costs): Costs {
  const gap = DIRECTIONAL.indexOf(' ');
  const costs: Costs = [];
  for (let from = 0; from < DIRECTIONAL.length; from++) {
    for (let to = 0; to < DIRECTIONAL.length; to++) costs.push(moveCost(from, to, gap, outer));
  }
  return costs;
}

/** The cheaper of the two routes between keys, of those that miss the gap. */
function moveCost(from: number, to: number, gap: number, outer: Costs): number {
  const dx = (to % 3) - (from % 3);
  const dy = (to - from - dx) / 3;
  const across = dx < 0 ? LEFT : RIGHT;
  const along = dy < 0 ? UP : DOWN;
  return Math.min(
    from + dx === gap ? Infinity : routeCost(outer, across, Math.abs(dx), along, Math.abs(dy)),
    to - dx === gap ? Infinity : routeCost(outer, along, Math.abs(dy), across, Math.abs(dx)),
  );
}

/** The cost of one arrow so many times, then another, and then A. Pressing a key again costs 1. */
function routeCost(costs: Costs, first: number, firsts: number, second: number, seconds: number): number {
  const keys = DIRECTIONAL.length;
  const corner = firsts > 0 ? first : ACTIVATE;
  const last = seconds > 0 ? second : corner;
  const toCorner = firsts > 0 ? costs[ACTIVATE * keys + first]! + firsts - 1 : 0;
  const toLast = seconds > 0 ? costs[corner * keys + second]! + seconds - 1 : 0;
  return toCorner + toLast + costs[last * keys + ACTIVATE]!;
}
