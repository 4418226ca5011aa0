import type { Answer } from '../engine/answer.js';
import { checkDay, type SolutionClass } from '../engine/solution.js';
import type { Input } from '../input/input.js';
import { misuse } from '../misuse.js';
import type { Show } from './show.js';

/** What a day's `parse` gives. */
export type DataOf<Day extends SolutionClass> = Awaited<ReturnType<InstanceType<Day>['parse']>>;

/** A day's `static params`. */
export type ParamsOf<Day extends SolutionClass> = NonNullable<Day['params']>;

/** One part of a working or a mistake. It gets a new parse, so it may change its data. */
export type Method<Data, Params> = (
  data: Data,
  show: Show,
  params: Params,
) => Answer | undefined | Promise<Answer | undefined>;

/** The parts of a working. */
export interface Methods<Data, Params> {
  readonly part1: Method<Data, Params>;
  readonly part2?: Method<Data, Params>;
}

/** What a day's src/explain.ts exports. */
export interface Working<Data = unknown, Params = object> {
  readonly Day: SolutionClass;
  /** Makes the parts' data, in place of the day's own. */
  parse?(this: void, input: Input, parsed: unknown, params: Params): Data;
  /** Shows the steps of part 1, and gives its answer. */
  part1(data: Data, show: Show, params: Params): ReturnType<Method<Data, Params>>;
  /** Shows the steps of part 2, and gives its answer. */
  part2?(data: Data, show: Show, params: Params): ReturnType<Method<Data, Params>>;
}

/**
 * A day's working: the puzzle's own steps from the input to the answer, which `aoc explain` prints. It gets the day's
 * parsed input and parameters, and only inputs that the day has solved.
 *
 * @example
 * export default working(Day, {
 *   part1(masses, show) {
 *     const modules = masses.map((mass) => ({ mass, fuel: Math.floor(mass / 3) - 2 }));
 *     show.table(modules);
 *     return sum(modules, ({ fuel }) => fuel);
 *   },
 * });
 */
export function working<Day extends SolutionClass, Data>(
  Day: Day,
  definition: Methods<Data, ParamsOf<Day>> & {
    /** Makes plainer data than the day's, such as a `Grid`. The day's `parse` has accepted the input, and gave `parsed`. */
    readonly parse: (input: Input, parsed: DataOf<Day>, params: ParamsOf<Day>) => Data;
  },
): Working<Data, ParamsOf<Day>>;
/** A day's working, whose parts get what the day's own `parse` gives. */
export function working<Day extends SolutionClass>(
  Day: Day,
  definition: Methods<DataOf<Day>, ParamsOf<Day>>,
): Working<DataOf<Day>, ParamsOf<Day>>;
export function working(Day: SolutionClass, definition: Methods<unknown, object>): Working {
  checkDay('working', Day);
  if (typeof definition?.part1 !== 'function')
    misuse(
      'working() needs a function named part1',
      definition,
      'working(Day, { part1: (data, show) => … })',
    );
  return { ...definition, Day };
}
