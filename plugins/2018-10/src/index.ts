// The Stars Align: https://adventofcode.com/2018/day/10
// Real messages appear when the stars are closest together. The width and the height of the sky are convex in time,
// so a binary search finds the second after which their sum no longer falls.
import { between, chars, optional, pattern, Solution, type Input } from '@adventkit/core';
import { draw, type Point } from '@adventkit/lib/points';
import { firstWhere } from '@adventkit/lib/search';
import { boundsAt, skyAt, type Star } from './stars.js';

export { generate } from './generate.js';

interface Message {
  readonly seconds: number;
  readonly sky: Point[];
}

/** Stars that are more thinly spread than this spell nothing. */
const ROOM_FOR_A_STAR = 20;

export default class TheStarsAlign extends Solution<Message> {
  static parseOnce = true;

  parse(input: Input): Message {
    const padded = pattern`${optional(chars(' '))}${between(-1e12, 1e12)}`.map(([, value]) => value);
    const stars: Star[] = input.each`position=<${padded},${padded}> velocity=<${padded},${padded}>`;
    const spread = (time: number): number => {
      const { width, height } = boundsAt(stars, time);
      return width + height;
    };
    const seconds = firstWhere(0, Infinity, (time) => spread(time + 1) >= spread(time)) ?? 0;
    const { width, height } = boundsAt(stars, seconds);
    if (width * height > ROOM_FOR_A_STAR * stars.length)
      input.fail(`the stars never come closer than ${width} by ${height}, so they spell nothing`);
    return { seconds, sky: skyAt(stars, seconds) };
  }

  part1({ sky }: Message): string {
    return draw(sky);
  }

  part2({ seconds }: Message): number {
    return seconds;
  }
}
