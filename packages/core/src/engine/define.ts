import { Fault } from '../fault.js';
import type { Input } from '../input/input.js';
import { isOptions, misuse } from '../misuse.js';
import type { Answer } from './answer.js';
import { inject, type Token } from './injection.js';
import { Solution, type SolutionClass } from './solution.js';

/** An instance of each class, under the same names. */
export type Services<Tokens> = {
  [Name in keyof Tokens]: Tokens[Name] extends Token<infer Instance> ? Instance : never;
};

/** A part may be typed as giving `undefined`, as a search may be. Giving it is an error. */
type PartFunction<Data, Params, Tokens> = (
  data: Data,
  params: Params,
  services: Services<Tokens>,
) => Answer | undefined | Promise<Answer | undefined>;

/** A day as plain functions. */
export interface Definition<Data, Params, Tokens> {
  /** The real puzzle's constants. An example or `--param name=value` overrides them. */
  readonly params?: Params;
  /** Shares one parse between the parts, for a day whose parts only read their data. */
  readonly parseOnce?: boolean;
  /** Classes to inject, such as `{ log: Log }`. Each function gets the instances as its third argument. */
  readonly services?: Tokens;
  /** Turns the input into the parts' data. Without it they get `input.text`. */
  readonly parse?: (input: Input, params: Params, services: Services<Tokens>) => Data | Promise<Data>;
  readonly part1: PartFunction<Data, Params, Tokens>;
  readonly part2?: PartFunction<Data, Params, Tokens>;
}

/**
 * Makes a day's class from functions, with every type inferred.
 *
 * @example
 * export default solution({
 *   parse: (input) => input.ints(),
 *   part1: (depths) => depths.filter((depth, i) => depth > (depths[i - 1] ?? Infinity)).length,
 * });
 */
export function solution<
  Data = string,
  Params extends object = object,
  Tokens extends Record<string, Token> = Record<never, never>,
>(definition: Definition<Data, Params, Tokens>): SolutionClass {
  check(definition);
  const { params, parseOnce, services, parse = ({ text }): Data => text as Data, part1, part2 } = definition;
  const tokens = Object.entries(services ?? {});

  class Day extends Solution<Data, Params> {
    static params = params;
    static parseOnce = parseOnce;
    readonly services: Services<Tokens>;

    constructor(...instances: unknown[]) {
      super();
      this.services = Object.fromEntries(tokens.map(([name], i) => [name, instances[i]])) as Services<Tokens>;
    }

    parse(input: Input, given: Params): Data | Promise<Data> {
      return parse(input, given, this.services);
    }

    part1(data: Data, given: Params): Answer {
      return part1(data, given, this.services) as Answer;
    }
  }

  if (part2) {
    Day.prototype.part2 = function (this: Day, data: Data, given: Params): Answer {
      return part2(data, given, this.services) as Answer;
    };
  }
  tokens.forEach(([, token], position) => inject(token)(Day, undefined, position));
  return Day;
}

/** Names that people give by mistake, which would leave the day without that member. */
const SLIPS: Record<string, RegExp> = {
  parse: /^(parser|parse_?input|prase)$/i,
  part2: /^(p|part)_?(2|two|b)$/i,
  params: /^(param|parameters)$/i,
};

function check(definition: object): void {
  const example = 'solution({ parse: (input) => input.ints(), part1: (numbers) => numbers.length })';
  if (!isOptions(definition)) misuse('solution() takes one object', definition, example);
  const given = definition as Record<string, unknown>;
  if (typeof given.part1 !== 'function') throw new Fault('solution() needs a function named part1');
  for (const name of ['parse', 'part2']) {
    const isGiven = name === 'parse' ? given.parse !== undefined : Boolean(given.part2);
    if (isGiven && typeof given[name] !== 'function')
      misuse(`\`${name}\` is a function`, given[name], example);
  }
  if (!isOptions(given.params ?? {})) misuse('`params` is an object', given.params, 'params: { width: 101 }');
  if (
    !isOptions(given.services ?? {}) ||
    Object.values(given.services ?? {}).some((token) => typeof token !== 'function')
  )
    misuse('`services` names classes', given.services, 'services: { log: Log }');
  for (const [name, slip] of Object.entries(SLIPS)) {
    const key = name in given ? undefined : Object.keys(given).find((other) => slip.test(other));
    if (key) throw new Fault(`solution() would ignore \`${key}\`. Name it \`${name}\``);
  }
}
