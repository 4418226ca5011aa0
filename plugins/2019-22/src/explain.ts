import { working, type DataOf, type Show } from '@adventkit/core';
import { mod, modInverse, range } from '@adventkit/lib';
import Day from './index.js';

type Technique = DataOf<typeof Day>[number];

/** The day's parser gives each technique as what it does to a position: times this, plus that. */
function nameOf([, { times, plus }]: Technique): string {
  return times < 0n ? 'deal into new stack' : times === 1n ? `cut ${-plus}` : `deal with increment ${times}`;
}

export function shuffled(techniques: Technique[], size: number, show: Show, card: number): number[] {
  let deck = range(size);
  for (const technique of techniques) {
    const [increment, cut] = [Number(technique[1].times), mod(-technique[1].plus, size)];
    if (increment < 0) deck.reverse();
    else if (increment === 1) deck = [...deck.slice(cut), ...deck.slice(0, cut)];
    else for (const [at, dealt] of [...deck].entries()) deck[(at * increment) % size] = dealt;
    show.row({
      technique: nameOf(technique),
      [`card ${card} is at`]: deck.indexOf(card),
      'top cards': deck.slice(0, 10),
    });
  }
  return deck;
}

export default working(Day, {
  part1: (techniques, show, { smallDeck, card }) => shuffled(techniques, smallDeck, show, card).indexOf(card),
  part2(techniques, show, { hugeDeck, repeats, position }) {
    const size = BigInt(hugeDeck);
    const undo = (at: bigint): bigint =>
      techniques.reduceRight(
        (to, [, { times, plus }]) => mod((to - plus) * modInverse(times, size), size),
        at,
      );
    let [a, b, at] = [mod(undo(1n) - undo(0n), size), undo(0n), BigInt(position)];
    show.note(
      `A card that is at p came from a * p + b, modulo ${size}. Each row undoes twice as many shuffles.`,
    );
    show.note(
      `The shuffles of the rows that are used add up to ${repeats}, and trace position ${position} back.`,
    );
    for (let shuffles = 1; shuffles <= repeats; shuffles *= 2) {
      const used = Math.floor(repeats / shuffles) % 2 === 1;
      if (used) at = (a * at + b) % size;
      show.row({ shuffles, a, b, used, position: at });
      [a, b] = [(a * a) % size, (a * b + b) % size];
    }
    return at;
  },
});
