// Subterranean Sustainability: https://adventofcode.com/2018/day/12
// In real inputs the whole pattern of plants soon comes again, moved along, and from then on it only slides. The
// patterns themselves are compared, since a steady change in the sum proves nothing. Others are refused in part 2.
//
// The rules are the 32 bits of one number. Five pots are read in binary: `.#.##` is 01011, or 11, so the rule
// `.#.## => #` sets bit 11.
import { chars, here, oneOf, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { grow, trimmed, type Row } from './pots.js';

export { generate } from './generate.js';

interface Tunnel {
  readonly start: Row;
  readonly rules: number;
}

/** How many generations a pattern gets to settle in, beyond a few for each of its pots. */
const PATIENCE = 2000;

export default class SubterraneanSustainability extends Solution<Tunnel> {
  static parseOnce = true;

  parse(input: Input): Tunnel {
    const [top, bottom] = input.halves('a blank line before the rules');
    const [pots] = top.read`initial state: ${chars('#.')}`;
    const five = chars('#.').where((around) => around.length === 5, 'five pots');
    let [rules, given] = [0, 0];
    for (const [place, around, result] of bottom.each`${here}${five} => ${oneOf('#', '.')}`) {
      const bit = 1 << parseInt(around.replaceAll('#', '1').replaceAll('.', '0'), 2);
      if (given & bit) place.fail('these five pots already have a rule');
      if (bit === 1 && result === '#') place.fail('this rule would fill endless empty pots with plants');
      given |= bit;
      if (result === '#') rules |= bit;
    }
    return { start: trimmed(pots, 0), rules };
  }

  part1(tunnel: Tunnel): Integer {
    return sumAfter(tunnel, 20);
  }

  part2(tunnel: Tunnel): Integer {
    return sumAfter(tunnel, 50_000_000_000);
  }
}

function sumAfter({ start, rules }: Tunnel, generations: number): Integer {
  const limit = PATIENCE + 4 * start.pots.length;
  const { rows, repeat } = grow(start, rules, Math.min(generations, limit));
  if (generations < rows.length) return sumOf(rows[generations]!, 0);
  const { from, shift } =
    repeat ?? refuse(`the plants do not settle into a pattern within ${limit} generations`);
  const period = rows.length - from;
  return sumOf(
    rows[from + ((generations - from) % period)]!,
    Math.floor((generations - from) / period) * shift,
  );
}

function sumOf({ pots, first }: Row, shift: number): Integer {
  return exactSum(pots, (pot, i) => (pot === '#' ? first + i + shift : 0));
}
