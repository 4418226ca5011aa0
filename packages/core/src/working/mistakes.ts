import type { SolutionClass } from '../engine/solution.js';
import { misuse } from '../misuse.js';
import type { Part } from '../plugins/calendar.js';
import type { DataOf, Method, ParamsOf, Working } from './working.js';

/** What is said of a mistake. */
export interface MistakeLabel {
  /** A few words, which no other mistake of the day has. */
  readonly name: string;
  /** What is done wrong, as the rest of the sentence "You get exactly this if …", with no full stop. */
  readonly if: string;
  /** The numbers of the examples that catch it. It passes the others. */
  readonly failsExamples?: readonly number[];
}

/** A mistake is the parts that it spoils, or else a change to the input's text, on which the day itself is then run. */
export type MistakeDefinition<Data, Params> = MistakeLabel &
  (
    | {
        readonly part1?: Method<Data, Params>;
        readonly part2?: Method<Data, Params>;
        readonly edit?: never;
        readonly part?: never;
      }
    | {
        readonly edit: (text: string) => string;
        /** The one part that it spoils. By default it spoils both. */
        readonly part?: 1 | 2;
        readonly part1?: never;
        readonly part2?: never;
      }
  );

/** An entry of the list that a day's src/mistakes.ts exports. */
export interface Mistake extends MistakeLabel {
  /** The `parse` of the working that it is built on. */
  readonly parse?: Working['parse'];
  /** Part 1, with the mistake made. */
  readonly part1?: Working['part1'];
  /** Part 2, with the mistake made. */
  readonly part2?: Working['part2'];
  readonly Day: SolutionClass;
  readonly parts: readonly (1 | 2)[];
  /** Changes the input's text, which the day then solves. */
  readonly edit?: (text: string) => string;
}

/**
 * The mistakes that people make on a day, which `aoc why` tries. Their parts get the data of the working or the day that
 * is given, and a `show` that drops every step.
 *
 * @example
 * export default mistakes(Working, [
 *   { name: 'rounding', if: 'a third is rounded to the nearest', part1: (masses, show) => fuel(masses, show, Math.round) },
 *   { name: 'lost signs', if: 'minus signs are not read', edit: (text) => text.replaceAll('-', '') },
 * ]);
 */
export function mistakes<Data, Params>(
  working: Working<Data, Params>,
  list: readonly MistakeDefinition<Data, Params>[],
): Mistake[];
export function mistakes<Day extends SolutionClass>(
  Day: Day,
  list: readonly MistakeDefinition<DataOf<Day>, ParamsOf<Day>>[],
): Mistake[];
export function mistakes(
  base: Working | SolutionClass,
  list: readonly MistakeDefinition<unknown, object>[],
): Mistake[] {
  const example =
    "mistakes(Day, [{ name: 'lost signs', if: 'minus signs are not read', part1: (data) => … }])";
  const { Day, parse }: Partial<Working> = typeof base === 'function' ? { Day: base } : { ...base };
  if (!Day) misuse("mistakes() takes the day's working or class first", base, example);
  if (typeof list?.map !== 'function') misuse('mistakes() takes a list', list, example);
  return list.map((given) => {
    const spoils = (part: Part): boolean =>
      given.edit ? (given.part ?? part) === part : given[`part${part}`] !== undefined;
    if (typeof given?.name !== 'string' || typeof given.if !== 'string' || !(spoils(1) || spoils(2)))
      misuse('a mistake has a `name`, an `if`, and `part1`, `part2` or `edit`', given, example);
    return { ...given, Day, parse, parts: ([1, 2] as const).filter(spoils) };
  });
}
