// Slam Shuffle: https://adventofcode.com/2019/day/22
// Each technique sends position p to (a * p + b) modulo the deck's size, and so does any series of them. Repeated
// squaring gives a shuffle done many times, and a modular inverse tells which card ends at a position.
//
//   technique               a    b
//   deal into new stack    -1   -1
//   cut n                   1   -n
//   deal with increment n   n    0
//
// So `cut 3` and then `deal with increment 7` send p to 7 * (p - 3), which has a = 7 and b = -21.
import { bigint, either, here, oneOf, pattern, Solution, type Input } from '@adventkit/core';
import { gcd, mod, modInverse } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

const params = {
  smallDeck: 10_007,
  card: 2019,
  hugeDeck: 119_315_717_514_047,
  repeats: 101_741_582_076_661,
  position: 2020,
};
type Params = typeof params;

interface Shuffle {
  readonly times: bigint;
  readonly plus: bigint;
}

type Technique = [place: Input, shuffle: Shuffle];

const UNSHUFFLED: Shuffle = { times: 1n, plus: 0n };

export default class SlamShuffle extends Solution<Technique[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Technique[] {
    const increment = bigint.where((value) => value > 0n, 'an increment from 1');
    return input.each`${here}${either(
      oneOf('deal into new stack').map(() => ({ times: -1n, plus: -1n })),
      pattern`cut ${bigint}`.map(([cards]) => ({ times: 1n, plus: -cards })),
      pattern`deal with increment ${increment}`.map(([times]) => ({ times, plus: 0n })),
    )}`;
  }

  part1(techniques: Technique[], { smallDeck, card }: Params): number {
    const { times, plus } = combine(techniques, BigInt(smallDeck));
    return mod(times * BigInt(card) + plus, smallDeck);
  }

  part2(techniques: Technique[], { hugeDeck, repeats, position }: Params): number {
    const deck = BigInt(hugeDeck);
    const { times, plus } = repeat(combine(techniques, deck), repeats, deck);
    return mod((BigInt(position) - plus) * modInverse(times, deck), hugeDeck);
  }
}

export function combine(techniques: Technique[], deck: bigint): Shuffle {
  return techniques.reduce((whole, [place, shuffle]) => {
    if (gcd(shuffle.times, deck) !== 1n) place.fail(`this deals two of ${deck} cards to one position`);
    return follow(whole, shuffle, deck);
  }, UNSHUFFLED);
}

function follow(first: Shuffle, second: Shuffle, deck: bigint): Shuffle {
  return {
    times: (first.times * second.times) % deck,
    plus: (first.plus * second.times + second.plus) % deck,
  };
}

export function repeat(shuffle: Shuffle, count: number, deck: bigint): Shuffle {
  if (count <= 0) return UNSHUFFLED;
  const pairs = repeat(follow(shuffle, shuffle, deck), Math.floor(count / 2), deck);
  return count % 2 === 0 ? pairs : follow(pairs, shuffle, deck);
}
