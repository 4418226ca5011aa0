import { working, type Show } from '@adventkit/core';
import { count, windows } from '@adventkit/lib';
import Day from './index.js';

/** What each rule finds in a string. */
export const FINDS = {
  vowels: (text: string): string[] => [...text].filter((letter) => 'aeiou'.includes(letter)),
  doubles: (text: string): string[] => runsOf(text, 2).filter(([a, b]) => a === b),
  forbidden: (text: string): string[] => ['ab', 'cd', 'pq', 'xy'].filter((pair) => text.includes(pair)),
  repeats: (text: string): string[] => runsOf(text, 2).filter((pair, at) => text.includes(pair, at + 2)),
  sandwiches: (text: string): string[] => runsOf(text, 3).filter(([a, , c]) => a === c),
};

export function runsOf(text: string, length: number): string[] {
  return windows([...text], length).map((letters) => letters.join(''));
}

export function niceAtFirst(strings: string[], show: Show, finds = FINDS): number {
  return count(strings, (string) => {
    const [vowels, doubles, forbidden] = [
      finds.vowels(string),
      finds.doubles(string),
      finds.forbidden(string),
    ];
    const nice = vowels.length >= 3 && doubles.length > 0 && forbidden.length === 0;
    show.row({ string, vowels, 'twice in a row': doubles, forbidden, nice });
    return nice;
  });
}

export function niceLater(strings: string[], show: Show, finds = FINDS): number {
  return count(strings, (string) => {
    const [repeats, sandwiches] = [finds.repeats(string), finds.sandwiches(string)];
    const nice = repeats.length > 0 && sandwiches.length > 0;
    show.row({ string, 'pair that comes twice': repeats, 'repeats with one between': sandwiches, nice });
    return nice;
  });
}

export default working(Day, {
  part1: (strings, show) => niceAtFirst(strings, show),
  part2: (strings, show) => niceLater(strings, show),
});
