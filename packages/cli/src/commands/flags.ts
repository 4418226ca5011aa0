// The flags that several commands share. Each is checked as it is read, so a command gets only sound values.
import type { Part } from '@adventkit/core/host';
import type { Argv, Options } from 'yargs';
import { UsageError } from '../base/usage-error.js';

type Flag<Value> = Options & { coerce: (given: string | string[]) => Value };

export function withDay(yargs: Argv): Argv<{ year: string | undefined; day: string | undefined }> {
  return yargs
    .positional('year', { type: 'string', describe: 'Such as 2023, 2023/4 or today' })
    .positional('day', { type: 'string', describe: 'Such as 4' });
}

export function toggle(describe: string): { type: 'boolean'; describe: string } {
  return { type: 'boolean', describe };
}

/** A flag with one value. Given twice it is an error, since either choice could be the wrong one. */
export function single<Value>(name: string, describe: string, read: (text: string) => Value): Flag<Value> {
  const coerce = (given: string | string[]): Value => {
    if (Array.isArray(given)) throw new UsageError(`--${name} is given more than once. Keep one`);
    if (wordOf(name, given).trim() === '') throw new UsageError(`--${name} needs a value`);
    return read(wordOf(name, given));
  };
  return { string: true, nargs: 1, describe, coerce };
}

export function text(name: string, describe: string): Flag<string> {
  return single(name, describe, (value) => value);
}

export function numeric(
  name: string,
  describe: string,
  wanted: string,
  isValid: (value: number) => boolean,
): Flag<number> {
  return single(name, describe, (given) => {
    const value = Number(given);
    if (!Number.isFinite(value) || !isValid(value))
      throw new UsageError(`--${name} must be ${wanted}, not "${given}"`);
    return value;
  });
}

export function counting(name: string, describe: string): Flag<number> {
  return numeric(name, describe, 'a whole number from 1', (value) => Number.isInteger(value) && value >= 1);
}

export function seconds(name: string, describe: string): Flag<number> {
  return numeric(name, describe, 'a number of seconds, up to a day', (value) => value > 0 && value <= 86_400);
}

export function repeated<Value>(
  name: string,
  describe: string,
  read: (texts: string[]) => Value,
): Flag<Value> {
  const coerce = (given: string | string[]): Value => read([given].flat().map((word) => wordOf(name, word)));
  return { string: true, nargs: 1, describe, coerce };
}

/** yargs gives `--no-answer` the value `false`, which must not pass for the text "false". */
function wordOf(name: string, given: unknown): string {
  if (typeof given === 'boolean')
    throw new UsageError(`--${name} takes a value, so there is no --no-${name}`);
  return String(given);
}

export const all = toggle('Every day');
export const json = toggle('Print one JSON document');
export const variant = text('variant', 'Use this variant, which is one of a day’s several solutions');
export const input = text('input', 'Read this file, or standard input for -');
export const part = numeric(
  'part',
  'Use only this part',
  '1 or 2',
  (value) => value === 1 || value === 2,
) as Flag<Part>;

export const timeout = {
  ...numeric(
    'timeout',
    'Seconds to wait for each part, or 0 for no limit',
    'a number of seconds',
    (value) => value >= 0,
  ),
  default: 60,
};

export const param = repeated(
  'param',
  'Override a parameter, as name=value',
  (texts): Record<string, string> =>
    Object.fromEntries(
      texts.map((pair) => {
        const equals = pair.indexOf('=');
        if (equals < 1) throw new UsageError(`--param takes name=value, not "${pair}"`);
        return [pair.slice(0, equals), pair.slice(equals + 1)];
      }),
    ),
);

/** The flags of every command that runs a solution. */
export const solving = { input, part, param, timeout };

/** Those flags, under the names that the code below the commands uses. */
export function solvingOptions(flags: {
  input?: string;
  part?: Part;
  param?: Record<string, string>;
  timeout: number;
}): { file?: string; part?: Part; params?: Record<string, string>; timeoutSeconds: number } {
  return { file: flags.input, part: flags.part, params: flags.param, timeoutSeconds: flags.timeout };
}

/** Refuses flags that make sense for one day only. */
export function requireOneDay(isOneDay: boolean, flags: Record<string, unknown>, ...names: string[]): void {
  const name = names.find((candidate) => flags[candidate] !== undefined);
  if (name && !isOneDay) throw new UsageError(`--${name} needs one day. Name it, as in \`2023 4\``);
}

/** Refuses flags that mean nothing beside another. */
export function refuseBeside(flag: string, flags: Record<string, unknown>, ...names: string[]): void {
  const name = names.find((candidate) => flags[candidate] !== undefined);
  if (name) throw new UsageError(`--${flag} and --${name} do not go together. Keep one`);
}
