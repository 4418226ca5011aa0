// The Stars Align: https://adventofcode.com/2018/day/10
// The message appears when the stars are close together. The width and the height of the sky are convex in time, so a
// binary search finds the second at which their sum is least. That is nearly always the one, but the stars at the edges
// may still be closing in as the letters form, so the seconds around it are tried until one can be read.
import { between, chars, optional, readLetters, Solution, type Input } from '@adventkit/core';
import { draw } from '@adventkit/lib/points';
import { firstWhere } from '@adventkit/lib/search';
import { boundsAt, skyAt, type Star } from './stars.js';

export { generate } from './generate.js';

interface Message {
  readonly seconds: number;
  readonly picture: string;
}

/** Stars that are more thinly spread than this spell nothing. */
const ROOM_FOR_A_STAR = 20;
const TALLEST_LETTER = 10;
/** No message is wider than this, gaps included. */
const COLUMNS_FOR_A_STAR = 2;

export default class TheStarsAlign extends Solution<Message> {
  static parseOnce = true;

  parse(input: Input): Message {
    const stars = readStars(input);
    const spread = (time: number): number => {
      const { width, height } = boundsAt(stars, time);
      return width + height;
    };
    const closest = firstWhere(0, Infinity, (time) => spread(time + 1) >= spread(time)) ?? 0;
    const message = messageNear(stars, closest);
    if (message) return message;

    const { width, height } = boundsAt(stars, closest);
    if (width * height > ROOM_FOR_A_STAR * stars.length)
      input.fail(`the stars never come closer than ${width} by ${height}, so they spell nothing`);
    input.warn('the stars never form letters, so this is where they are closest. Was the input cut short?');
    return { seconds: closest, picture: draw(skyAt(stars, closest)) };
  }

  part1({ picture }: Message): string {
    return picture;
  }

  part2({ seconds }: Message): number {
    return seconds;
  }
}

export function readStars(input: Input): Star[] {
  const [pad, value] = [optional(chars(' ')), between(-1e12, 1e12)];
  return input.each`position=<${pad}${value},${pad}${value}> velocity=<${pad}${value},${pad}${value}>`.map(
    ([, x, , y, , dx, , dy]) => [x, y, dx, dy],
  );
}

/** Goes back and then on in time, while the sky is small enough. Stars that keep it so for longer move as one. */
function messageNear(stars: Star[], closest: number): Message | undefined {
  const widest = COLUMNS_FOR_A_STAR * stars.length;
  for (const step of [-1, 1]) {
    for (let seconds = closest; seconds >= 0 && Math.abs(seconds - closest) <= widest; seconds += step) {
      const { width, height } = boundsAt(stars, seconds);
      if (width + height > widest + TALLEST_LETTER) break;
      const picture = height <= TALLEST_LETTER ? draw(skyAt(stars, seconds)) : '';
      if (readLetters(picture) !== undefined) return { seconds, picture };
    }
  }
  return undefined;
}
