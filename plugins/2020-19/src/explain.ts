import { working, type DataOf, type Show } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Day from './index.js';

type Transmission = DataOf<typeof Day>;

/** The same transmission with some rules replaced. */
export function rewritten(
  { rules, messages }: Transmission,
  bodies: Record<number, number[][]>,
): Transmission {
  return {
    messages,
    rules: new Map([...rules].map(([id, rule]) => [id, { ...rule, body: bodies[id] ?? rule.body }])),
  };
}

function matching({ rules, messages }: Transmission, show: Show): number {
  /** What can be left of a text, once a rule has matched its start. */
  const restsAfter = (id: number, text: string): string[] => {
    const { body } = rules.get(id)!;
    if (typeof body === 'string') return text.startsWith(body) ? [text.slice(1)] : [];
    const follow = (texts: string[], next: number): string[] =>
      texts.flatMap((rest) => restsAfter(next, rest));
    return [...new Set(body.flatMap((sequence) => sequence.reduce(follow, [text])))];
  };
  /** A text as pieces that match rule 42 or rule 31, and whatever is left. */
  const piecesOf = (text: string): string => {
    const id = [42, 31].find((piece) => rules.has(piece) && restsAfter(piece, text).length > 0);
    return id === undefined ? text : `${id} ${piecesOf(restsAfter(id, text)[0]!)}`.trim();
  };

  return count(messages, (message) => {
    const rests = restsAfter(0, message);
    const matches = rests.includes('');
    if (show.isOn)
      show.row({
        message,
        ...(rules.has(42) && { 'in rules 42 and 31': piecesOf(message) }),
        'matches rule 0': matches || (rests.length > 0 && 'only its start does'),
      });
    return matches;
  });
}

export default working(Day, {
  part1: matching,
  part2(transmission, show) {
    show.note('Now rule 8 is one 42 or more, and rule 11 is some 42s and then as many 31s.');
    return matching(
      rewritten(transmission, {
        8: [[42], [42, 8]],
        11: [
          [42, 31],
          [42, 11, 31],
        ],
      }),
      show,
    );
  },
});
