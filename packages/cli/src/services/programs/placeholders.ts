import type { Puzzle } from '@adventkit/core/host';
import { shellWord } from '../../base/shell-word.js';

/** What each `{name}` stands for. The name of `{}` is the empty string. */
export type Values = Readonly<Record<string, string | undefined>>;

/** A user may have put quotes around one. `${name}` is the shell's own. */
const IN_COMMAND = /(["'])\{(\w*)\}\1|(?<!\$)\{(\w*)\}/g;

export function dateValues({ year, day }: Puzzle): Values {
  return { year: String(year), day: String(day), dd: String(day).padStart(2, '0') };
}

/** Fills in a shell command. Each value stays one word, whatever it holds. */
export function fillCommand(command: string, values: Values): string {
  return command.replace(IN_COMMAND, (whole, _, quoted?: string, bare?: string) => {
    const name = quoted ?? bare!;
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    return value === undefined ? whole : shellWord(value);
  });
}

/** Fills in a path. Each `{day}` may be padded or not, so there can be several spellings. The plain one is first. */
export function fillPath(pattern: string, values: Values): string[] {
  const spellings = pattern
    .split('{day}')
    .slice(1)
    .reduce(
      (starts, rest) => starts.flatMap((start) => [`${start}{day}${rest}`, `${start}{dd}${rest}`]),
      [pattern.split('{day}')[0]!],
    );
  const fill = (text: string): string =>
    text.replace(
      /\{(\w+)\}/g,
      (whole, name: string) => (Object.hasOwn(values, name) && values[name]) || whole,
    );
  return [...new Set(spellings.map(fill))];
}

/** A regular expression for what `{day}` stands for in a path. So `020` is no spelling of day 20. */
export function daySpellings(day: number): string {
  return day < 10 ? `0?${day}` : String(day);
}

export function namesTheDay(pattern: string): boolean {
  return /\{(day|dd)\}/.test(pattern);
}
