/**
 * Scratchcards: https://adventofcode.com/2023/day/4
 *
 * Both parts need only each card's number of matches. A line in the site's own layout is read through
 * look-up tables (`UsualCards`), and any other by `readMatches`.
 *
 * A card adds its copies to a run of the cards that follow it. So part 2 keeps one running count: it rises
 * where a run starts and falls where it ends, and a card costs the same however many cards it wins.
 */
import { add, Solution, type Input, type Integer, type Scanner } from '@adventkit/core';
import { readMatches } from './matches.js';
import { warnOfOddCards } from './odd-cards.js';
import { UsualCards } from './usual-cards.js';

export { generate } from './generate.js';

interface Pile {
  readonly matches: number[];
  /** Where each card starts in the input, for part 2's error. */
  readonly starts: number[];
  readonly scanner: Scanner;
}

export default class Scratchcards extends Solution<Pile> {
  static parseOnce = true;

  parse(input: Input): Pile {
    const scanner = input.scanner();
    const pile: Pile = { matches: [], starts: [], scanner };
    const usual = new UsualCards();
    // In the site's layout, cards of one length have as many numbers, which saves counting them.
    let length = 0;
    let isEven = true;
    while (scanner.nextLine()) {
      pile.starts.push(scanner.at);
      scanner.keyword('Card');
      scanner.natural();
      scanner.expect(':');
      const start = scanner.at;
      const matches = usual.read(scanner);
      pile.matches.push(matches ?? readMatches(scanner));
      length ||= scanner.at - start;
      isEven &&= matches !== undefined && scanner.at - start === length;
    }
    if (!isEven) warnOfOddCards(input);
    return pile;
  }

  part1({ matches }: Pile): Integer {
    return matches.reduce<Integer>((sum, count) => add(sum, score(count)), 0);
  }

  part2({ matches, starts, scanner }: Pile): Integer {
    /** The copies that stop counting after each card. */
    const ending = matches.map((): Integer => 0);
    let copies: Integer = 1;
    let total: Integer = 0;
    for (let card = 0; card < matches.length; card++) {
      const last = card + matches[card]!;
      if (last >= matches.length) {
        scanner.fail('this card wins cards past the last one. Was the input cut short?', starts[card]);
      }
      total = add(total, copies);
      ending[last] = add(ending[last]!, copies);
      copies = add(add(copies, copies), -ending[card]!);
      ending[card] = 0; // Counts can be huge, so do not keep those that are done with.
    }
    return total;
  }
}

function score(matches: number): Integer {
  return matches <= 30 ? (1 << matches) >> 1 : 1n << BigInt(matches - 1);
}
