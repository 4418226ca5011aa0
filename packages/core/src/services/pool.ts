import { Fault } from '../fault.js';
import { isNumber, isOptions, misuse, tooManyArguments } from '../misuse.js';

/** The integers from `from` up to but not including `to`, cut into pieces of `step`. */
export interface Ranges {
  /** By default 0. */
  readonly from?: number;
  readonly to: number;
  /** The size of a piece. One that takes a millisecond or so keeps the threads evenly busy. */
  readonly step: number;
}

/** One call of the pool, as data that can cross to a thread. @internal */
export interface Batch {
  readonly pieces: readonly unknown[] | Required<Ranges>;
  readonly shared: unknown;
  /** Only the first result that is not `undefined` is wanted. */
  readonly stopsAtFirst: boolean;
}

/** @internal */
export type Work = (...args: never[]) => unknown;

const marked = new WeakSet<Work>();
let onMark: ((work: Work) => void) | undefined;

/**
 * Marks a function for the pool. Call it at the top level of a module: each thread loads the day again, and
 * finds the function there. So it may use whatever its module imports or defines.
 *
 * @typeParam Marked The function's own type, which is kept.
 * @example
 * const countPrimes = threaded((from: number, to: number) => range(from, to).filter(isPrime).length);
 */
export function threaded<Marked extends (...args: never[]) => unknown>(work: Marked): Marked {
  if (typeof work !== 'function') misuse('threaded() takes a function', work, 'threaded((from, to) => …)');
  marked.add(work);
  onMark?.(work);
  return work;
}

/** Loads a day, and gives the functions that it marks. Their order is the same on every thread. @internal */
export function collectWork(load: () => void): Work[] {
  const found: Work[] = [];
  onMark = (work) => found.push(work);
  try {
    load();
  } finally {
    onMark = undefined;
  }
  return found;
}

/**
 * Runs a `threaded` function on every core under `aoc`, and inline under `solve` and jest, with the same results.
 * Items, `shared` and results are copied as by `structuredClone`, so they are plain data, which the function
 * must not change.
 */
export class Pool {
  /** The function's result for each item, in order. */
  async map<Item, Result, Shared = undefined>(
    work: (item: Item, shared: Shared) => Result,
    items: readonly Item[],
    shared?: Shared,
  ): Promise<Result[]> {
    if (arguments.length > 3) tooManyArguments('map', 3, 'map(work, items, { grid, limit })');
    return this.#start(work, { pieces: itemsOf(items), shared, stopsAtFirst: false });
  }

  /** The function's result for each piece of a range, in order. */
  async mapRanges<Result, Shared = undefined>(
    work: (from: number, to: number, shared: Shared) => Result,
    ranges: Ranges,
    shared?: Shared,
  ): Promise<Result[]> {
    if (arguments.length > 3) tooManyArguments('mapRanges', 3, 'mapRanges(work, ranges, { grid, limit })');
    const pieces = checked(ranges);
    if (pieces.to === Infinity)
      throw new RangeError('mapRanges() would never reach Infinity. Use findFirst()');
    return this.#start(work, { pieces, shared, stopsAtFirst: false });
  }

  /** The result for the earliest piece that has one, whichever thread ends first. `to` may be `Infinity`. */
  async findFirst<Result, Shared = undefined>(
    work: (from: number, to: number, shared: Shared) => Result | undefined,
    ranges: Ranges,
    shared?: Shared,
  ): Promise<Result | undefined> {
    if (arguments.length > 3) tooManyArguments('findFirst', 3, 'findFirst(work, ranges, { grid, limit })');
    const [found] = await this.#start<Result>(work, {
      pieces: checked(ranges),
      shared,
      stopsAtFirst: true,
    });
    if (found === false || found === null)
      misuse(
        'findFirst() needs `undefined` from a piece that finds nothing',
        found,
        'isFound ? n : undefined',
      );
    return found;
  }

  /** Gives every result, or the first alone. A host overrides this. @internal */
  protected perform(work: Work, original: Batch): unknown[] | Promise<unknown[]> {
    const batch = structuredClone(original);
    const results: unknown[] = [];
    for (let index = 0; index < countPieces(batch); index++) {
      const result = performPiece(work, batch, index);
      if (!batch.stopsAtFirst) results.push(result);
      else if (result !== undefined) return [result];
    }
    return results;
  }

  async #start<Result>(work: Work, batch: Batch): Promise<Result[]> {
    if (!marked.has(work)) {
      throw new Fault(
        'the pool runs only a function that is wrapped in threaded(…) at the top of its module',
      );
    }
    return (await this.perform(work, batch)) as Result[];
  }
}

/** @internal */
export function countPieces({ pieces }: Batch): number {
  return 'step' in pieces ? Math.max(Math.ceil((pieces.to - pieces.from) / pieces.step), 0) : pieces.length;
}

/** @internal */
export function performPiece(work: Work, { pieces, shared }: Batch, index: number): unknown {
  const call = work as (...args: unknown[]) => unknown;
  if (!('step' in pieces)) return copyOf(call(pieces[index], shared));
  const from = pieces.from + index * pieces.step;
  return copyOf(call(from, Math.min(from + pieces.step, pieces.to), shared));
}

/** It is taken at once, since the function may fill the same array again for its next piece. */
function copyOf(result: unknown): unknown {
  if (typeof (result as Partial<Promise<unknown>> | undefined)?.then === 'function')
    throw new Fault('a threaded function cannot be async. Return its result itself');
  return typeof result === 'object' || typeof result === 'function' ? structuredClone(result) : result;
}

function itemsOf(items: readonly unknown[]): readonly unknown[] {
  if (Array.isArray(items) || ArrayBuffer.isView(items)) return items;
  if (typeof items?.[Symbol.iterator] === 'function') return [...items];
  return misuse('map() takes a list of items', items, 'map(work, [1, 2, 3])');
}

function checked(ranges: Ranges): Required<Ranges> {
  const example = '{ from: 0, to: 1e6, step: 1000 }';
  if (!isOptions(ranges)) misuse('a range is an object', ranges, example);
  const { from = 0, to, step } = ranges;
  if (!Number.isFinite(from)) misuse('a range needs a number as `from`', from, example);
  if (!isNumber(to)) misuse('a range needs a number as `to`', to, example);
  if (Number.isSafeInteger(step) && step > 0) return { from, to, step };
  throw new RangeError(`the step must be a whole number from 1, but it is ${step}`);
}
