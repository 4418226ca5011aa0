import type { Answer } from './answer.js';
import { Fault } from '../fault.js';
import type { Input } from '../input/input.js';
import { misuse } from '../misuse.js';

/**
 * One day's puzzle. Each part gets a new instance and a new parse, so a part may change its data.
 * Any method may be async.
 *
 * @typeParam Data What `parse` gives to the parts.
 * @typeParam Params The type of `static params`.
 */
export abstract class Solution<Data = unknown, Params = object> {
  /** The real puzzle's constants. An example or `--param name=value` overrides them. */
  declare static params?: object;
  /** Shares one instance and one parse between the parts, for a day whose parts only read their data. */
  declare static parseOnce?: boolean;

  /** Turns the input into the parts' data. */
  abstract parse(input: Input, params: Params): Data | Promise<Data>;
  /** The answer to part 1. */
  abstract part1(data: Data, params: Params): Answer | Promise<Answer>;
  /** The answer to part 2. A day without this method has one part. */
  part2?(data: Data, params: Params): Answer | Promise<Answer>;
}

/** A day's class, as a plugin exports it. */
export interface SolutionClass {
  new (...injected: never[]): Solution<unknown, unknown>;
  readonly params?: object;
  readonly parseOnce?: boolean;
}

/** Checks a plugin's default export. @internal */
export function asSolutionClass(exported: unknown): SolutionClass {
  if (typeof exported === 'function' && exported.prototype instanceof Solution)
    return exported as SolutionClass;
  throw new Fault(
    'the entry must have `export default class … extends Solution`, or `export default solution({ … })`',
  );
}

/** Checks the first argument of a function that runs a day. @internal */
export function checkDay(name: string, Day: unknown): void {
  if (typeof Day !== 'function' || !Day.prototype)
    misuse(`${name}() takes the day's class first`, Day, "import Day from './index.js'");
}
