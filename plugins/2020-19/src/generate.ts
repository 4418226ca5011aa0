import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';

/** The length of what rules 42 and 31 match. */
const CHUNK = 8;

interface Rule {
  readonly letter?: string;
  readonly options: Rule[][];
}

/** Two rules that share out all the words of one length. */
type Rivals = [Rule, Rule];

/**
 * As in real inputs, rule 0 is `8 11`, and each word of eight letters matches just one of 42 and 31. Messages are up to
 * eleven such words. Some fail narrowly: too many 31s, as many as 42s, none, or a 42 after them.
 */
export function generate(random: Random, scale: number): string {
  const letters: Rivals = [
    { letter: 'a', options: [] },
    { letter: 'b', options: [] },
  ];
  let level = [letters];
  for (let length = 2; length <= CHUNK; length++) {
    const shorter = level;
    level = times(scaled(40, Math.min(scale, 1)), () => extend(random, letters, shorter));
  }
  const [head, tail] = level[0]!;
  const eight = { options: [[head]] };
  const eleven = { options: [[head, tail]] };
  const lines = numbered(
    random,
    new Map([
      [{ options: [[eight, eleven]] }, 0],
      [eight, 8],
      [eleven, 11],
      [head, 42],
      [tail, 31],
    ]),
  );

  const spell = ({ letter, options }: Rule): string => letter ?? random.pick(options).map(spell).join('');
  const [count, mostTails, shortShare] = scale <= 0.01 ? [3, 2, 0] : [scaled(400, scale), 4, 0.35];
  const messages = times(count, (index) => {
    const isShortest = index === 0 || random.chance(shortShare);
    const tails = isShortest ? 1 : random.int(0, mostTails);
    const heads = isShortest ? 2 : Math.max(tails === 0 ? 3 : 2, tails + random.int(-1, 2));
    const words = [...times(heads, () => head), ...times(tails, () => tail)];
    if (index > 0 && random.chance(0.1)) words.push(head);
    return words.map(spell).join('');
  });
  return [...random.shuffle(lines), '', ...random.shuffle(messages)].join('\n');
}

/** Adds a letter at one end. Whichever it is, the rest goes to one rival or the other. */
function extend(random: Random, [a, b]: Rivals, shorter: Rivals[]): Rivals {
  const [afterA, afterB] = times(2, () => random.shuffle(random.pick(shorter)));
  const isFirst = random.chance(0.5);
  const joined = (letter: Rule, rest: Rule): Rule[] => (isFirst ? [letter, rest] : [rest, letter]);
  const rival = (side: number): Rule => ({ options: [joined(a, afterA![side]!), joined(b, afterB![side]!)] });
  return [rival(0), rival(1)];
}

/** The lines of these rules and of all that they use, which take the lowest numbers that are free. */
function numbered(random: Random, fixed: Map<Rule, number>): string[] {
  const used = new Set(fixed.keys());
  for (const { options } of used) for (const part of options.flat()) used.add(part);
  const others = random.shuffle([...used].filter((rule) => !fixed.has(rule)));
  const free = range(used.size).filter((id) => ![...fixed.values()].includes(id));
  const ids = new Map([...fixed, ...others.map((rule, at) => [rule, free[at]!] as const)]);
  return Array.from(ids, ([{ letter, options }, id]) => {
    const body = options.map((parts) => parts.map((part) => ids.get(part)).join(' ')).join(' | ');
    return `${id}: ${letter ? `"${letter}"` : body}`;
  });
}
