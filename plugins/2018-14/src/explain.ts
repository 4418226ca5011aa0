import { working, type Show } from '@adventkit/core';
import Day from './index.js';

/** Makes recipes until `isDone`, which is asked after each new one, since a sum can add two. */
function bake(show: Show, isDone: (scores: number[]) => boolean): number[] {
  const scores = [3, 7];
  for (let first = 0, second = 1; ;) {
    const total = scores[first]! + scores[second]!;
    if (scores.length <= 20)
      show.row({ 'elf 1 at': first, 'elf 2 at': second, sum: total, scores: scores.join('') });
    if (total > 9 && scores.push(1) && isDone(scores)) return scores;
    if (scores.push(total % 10) && isDone(scores)) return scores;
    first = (first + scores[first]! + 1) % scores.length;
    second = (second + scores[second]! + 1) % scores.length;
  }
}

function showEnd(scores: number[], from: number, show: Show): void {
  const before = scores.slice(Math.max(from - 10, 0), from).join('');
  show.row({ 'recipes before': from, 'the last of those': before, 'and then': scores.slice(from).join('') });
}

export default working(Day, {
  part1(text, show) {
    const recipes = Number(text);
    show.limit(recipes, 30_000_000, 'recipes');
    const scores = bake(show, ({ length }) => length === recipes + 10);
    showEnd(scores, recipes, show);
    return scores.slice(recipes).join('');
  },
  part2(text, show) {
    const digits = [...text].map(Number);
    const endsWithDigits = (scores: number[]): boolean => {
      show.limit(scores.length, 30_000_000, 'or more recipes');
      return digits.every((digit, at) => scores[scores.length - digits.length + at] === digit);
    };
    const scores = [[3], [3, 7]].find(endsWithDigits) ?? bake(show, endsWithDigits);
    showEnd(scores, scores.length - digits.length, show);
    return scores.length - digits.length;
  },
});
