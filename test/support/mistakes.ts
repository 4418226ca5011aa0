// Solutions as people write them. Each is right until one of its mistakes is planted by replacing a phrase.
const solution = (parse: string, part1: string, part2: string) => `
import { Solution } from '@adventkit/core';
const sum = (list) => list.reduce((a, b) => a + b, 0);
export default class extends Solution {
  parse({ text }) { ${parse} }
  part1(data) { ${part1} }
  part2(data) { ${part2} }
}`;

export const DAYS: Record<string, { right: string; mistakes: Record<string, [string, string]> }> = {
  '2023-01': {
    right: solution(
      `return text.split('\\n');`,
      `return sum(data.map((line) => { const d = line.match(/\\d/g); return Number(d[0] + d.at(-1)); }));`,
      `const names = 'one two three four five six seven eight nine'.split(' ');
      const digits = (line) => [...line.matchAll(new RegExp('(?=(\\\\d|' + names.join('|') + '))', 'g'))];
      return sum(data.map((line) => { const d = digits(line).map((m) => names.indexOf(m[1]) + 1 || +m[1]); return d[0] * 10 + d.at(-1); }));`,
    ),
    mistakes: {
      'overlapping matches': ['(?=(', '(?:('],
      'a lone digit used once': ['d[0] + d.at(-1)', `d[0] + (d.length > 1 ? d.at(-1) : '')`],
    },
  },
  '2023-02': {
    // It takes the id from the line's place, which is right only while ids count up from 1.
    right: solution(
      `return text.split('\\n').map((line) => ['red', 'green', 'blue'].map((colour) =>
        Math.max(...[...line.matchAll(new RegExp('(\\\\d+) ' + colour, 'g'))].map((m) => +m[1]))));`,
      `return sum(data.map(([r, g, b], i) => (r <= 12 && g <= 13 && b <= 14 ? i + 1 : 0)));`,
      `return sum(data.map(([r, g, b]) => r * g * b));`,
    ),
    mistakes: { 'an off-by-one limit': ['g <= 13', 'g < 13'], 'one digit of a count': ['d+)', 'd)'] },
  },
  '2023-04': {
    right: solution(
      `return text.split('\\n').map((line) => {
        const [winning, held] = line.split(':')[1].split('|').map((list) => list.trim().split(/ +/));
        return held.filter((n) => winning.includes(n)).length; });`,
      `return sum(data.map((m) => (m ? 2 ** (m - 1) : 0)));`,
      `const copies = data.map(() => 1);
      data.forEach((m, i) => { for (let k = 1; k <= m; k++) copies[i + k] += copies[i]; });
      return sum(copies);`,
    ),
    mistakes: {
      'a careless split': ['split(/ +/)', `split(' ')`],
      'copies that win nothing': ['+= copies[i]', '+= 1'],
      'a limit of nine': ['k <= m', 'k <= Math.min(m, 9)'],
    },
  },
  '2024-19': {
    right: solution(
      `const [first, rest] = text.split('\\n\\n');
      const towels = first.split(', ').sort((a, b) => b.length - a.length);
      const memo = new Map([['', 1n]]);
      const ways = (d) => memo.get(d) ?? memo.set(d,
        towels.filter((t) => d.startsWith(t)).reduce((n, t) => n + ways(d.slice(t.length)), 0n)).get(d);
      return rest.split('\\n').map(ways);`,
      `return data.filter((n) => n > 0).length;`,
      `return data.reduce((a, b) => a + b);`,
    ),
    mistakes: {
      'a greedy choice': ['.reduce((n, t)', '.slice(0, 1).reduce((n, t)'],
      'a careless split': [`split(', ')`, `split(',')`],
      'towels of up to seven stripes': ['d.startsWith(t)', 't.length < 8 && d.startsWith(t)'],
    },
  },
};
