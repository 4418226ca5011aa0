// Camel Cards: https://adventofcode.com/2023/day/7
// The sum of the squares of a hand's counts orders the seven types, and jokers do best by joining its commonest card.
// That sum and the five cards are the digits of one number, so ranking the hands is a plain numeric sort.
//
//   counts    11111  2111  221  311  32  41   5
//   squares       5     7    9   11  13  17  25
//
// A card's value takes one hexadecimal digit, from 1 for the weakest, and a joker is 0. So KTJJT has this strength:
//
//              squares              K  T  J  J  T
//   part 1     1² + 2² + 2² =  9    c  9  a  a  9
//   part 2     1² + 4²      = 17    b  9  0  0  9      the jokers join the tens
import { add, chars, multiply, natural, refuse, Solution, type Input, type Integer } from '@adventkit/core';

export { generate } from './generate.js';

type Game = [cards: string, bid: number][];

const CARDS = '23456789TJQKA';
const hand = chars(CARDS, 'a hand of cards').where((cards) => cards.length === 5, 'a hand of five cards');

export default class CamelCards extends Solution<Game> {
  static parseOnce = true;

  parse(input: Input): Game {
    return input.each`${hand} ${natural}`;
  }

  part1(game: Game): Integer {
    return winnings(game, CARDS);
  }

  part2(game: Game): Integer {
    return winnings(game, CARDS.replace('J', ''));
  }
}

/** A card that is not in `order` is a joker, with the value 0. */
function winnings(hands: Game, order: string): Integer {
  const values = new Uint8Array(128);
  for (let i = 0; i < order.length; i++) values[order.charCodeAt(i)] = i + 1;
  const { length } = hands;
  // Each entry packs a strength and its hand's index, since a typed array sorts fastest with no comparator.
  const ranked = new Float64Array(length);
  for (let i = 0; i < length; i++) ranked[i] = strength(hands[i]![0], values) * length + i;
  ranked.sort();

  let total: Integer = 0;
  let weaker = -1;
  let lastBid = 0;
  for (let rank = 1; rank <= length; rank++) {
    const current = Math.floor(ranked[rank - 1]! / length);
    const index = ranked[rank - 1]! - current * length;
    const bid = hands[index]![1];
    if (current === weaker && bid !== lastBid)
      refuse('this hand comes twice with different bids, so the winnings are not settled', { record: index });
    total = add(total, multiply(rank, bid));
    weaker = current;
    lastBid = bid;
  }
  return total;
}

function strength(cards: string, values: Uint8Array): number {
  let digits = 0;
  let squares = 0;
  let most = 0;
  let jokers = 0;
  for (let i = 0; i < 5; i++) {
    const value = values[cards.charCodeAt(i)]!;
    let count = 1;
    for (let earlier = 0; earlier < i; earlier++) if (((digits >> (4 * earlier)) & 15) === value) count++;
    digits = digits * 16 + value;
    if (value === 0) jokers++;
    else {
      // From (count - 1)² to count².
      squares += 2 * count - 1;
      most = Math.max(most, count);
    }
  }
  // The jokers raise most² to (most + jokers)².
  return (squares + jokers * (2 * most + jokers)) * 16 ** 5 + digits;
}
