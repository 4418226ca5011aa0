import { mistakes } from '@adventkit/core';
import Working, { FINDS, niceAtFirst, niceLater, runsOf } from './explain.js';

export default mistakes(Working, [
  {
    name: 'three different vowels',
    if: 'a vowel counts only once, however often it comes',
    failsExamples: [1],
    part1: (strings, show) =>
      niceAtFirst(strings, show, { ...FINDS, vowels: (text) => [...new Set(FINDS.vowels(text))] }),
  },
  {
    name: 'overlapping pairs',
    if: 'the two pairs may overlap, as in aaa',
    part2(strings, show) {
      const repeats = (text: string): string[] =>
        runsOf(text, 2).filter((pair, at) => text.includes(pair, at + 1));
      return niceLater(strings, show, { ...FINDS, repeats });
    },
  },
  {
    name: 'four in a row',
    if: 'a pair that overlaps itself is never counted, though aaaa holds two that do not overlap',
    part2(strings, show) {
      const repeats = (text: string): string[] =>
        FINDS.repeats(text).filter((pair) => !text.includes(pair + pair[0]!) || pair[0] !== pair[1]);
      return niceLater(strings, show, { ...FINDS, repeats });
    },
  },
  {
    name: 'another letter between',
    if: 'the letter between the two that repeat must be a different one, so that aaa does not count',
    part2(strings, show) {
      const sandwiches = (text: string): string[] => FINDS.sandwiches(text).filter(([a, b]) => a !== b);
      return niceLater(strings, show, { ...FINDS, sandwiches });
    },
  },
]);
