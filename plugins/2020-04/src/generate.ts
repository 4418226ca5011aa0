import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/**
 * Passports that are valid, lack one field or break one rule, mostly at its limit. Years are always numbers, a height
 * may have no unit, a `pid` may have ten digits, and the last passport is valid.
 */
export function generate(random: Random, scale: number): string {
  const total = scaled(260, scale, 4);
  return times(total, (index) => {
    const flaw = index < total - 1 && random.chance(0.7) ? random.int(0, 6) : -1;
    const isMissing = random.chance(0.35);
    const fields = choices(random).flatMap(([key, good, bad], at) =>
      at === flaw && isMissing ? [] : [`${key}:${random.pick(at === flaw ? bad : good)}`],
    );
    if (random.chance(0.5)) fields.push(`cid:${random.int(50, 350)}`);
    return random.shuffle(fields).reduce((text, field) => text + random.pick('  \n') + field);
  }).join('\n\n');
}

function choices(random: Random): [key: string, good: string[], bad: string[]][] {
  const within = (least: number, most: number, unit = ''): string[] =>
    [least, most, random.int(least, most)].map((value) => value + unit);
  const beyond = (least: number, most: number, unit = ''): string[] =>
    [least - 1, most + 1].map((value) => value + unit);
  const hex = random.text(6, '0123456789abcdef');
  const id = random.text(9, '000123456789');
  return [
    ['byr', within(1920, 2002), beyond(1920, 2002)],
    ['iyr', within(2010, 2020), beyond(2010, 2020)],
    ['eyr', within(2020, 2030), beyond(2020, 2030)],
    [
      'hgt',
      [...within(150, 193, 'cm'), ...within(59, 76, 'in')],
      [...beyond(150, 193, 'cm'), ...beyond(59, 76, 'in'), '170', '65cm', '180in'],
    ],
    ['hcl', [`#${hex}`], [hex, 'z']],
    ['ecl', ['amb', 'blu', 'brn', 'gry', 'grn', 'hzl', 'oth'], ['xry', 'utc', `#${hex}`]],
    ['pid', [id], [`${id}7`, `1${id}`, id.slice(1), `#${hex}`]],
  ];
}
