import { checkFunction, checkOptions, isNumber, refuse } from '../checks.js';

/** So that a short run saves its state only once. */
const FIRST_STRETCH = 16;

/**
 * A process that changes its own state, for `findLoop`.
 *
 * @example const options: LoopOptions<string> = { step: () => tilt(dish), save: () => String(dish), isBackAt: (saved) => String(dish) === saved };
 */
export interface LoopOptions<Saved> {
  /** Takes one step. It returns `false` to end the search. */
  readonly step: () => boolean | void;
  /** A copy of the state, with whatever else you want to know of that moment. It is called seldom. */
  readonly save: () => Saved;
  /** Whether the state is now the one that was saved. It is called after every step. */
  readonly isBackAt: (saved: Saved) => boolean;
  /** The most steps to take. By default there is no limit. */
  readonly maxSteps?: number;
}

/**
 * A loop that `findLoop` found.
 *
 * @example const { length, steps, saved }: Loop<number[]> = findLoop({ step, save, isBackAt })!;
 */
export interface Loop<Saved> {
  /** The fewest steps after which a state on the loop comes again. */
  readonly length: number;
  /** How many steps were taken. The loop may have begun well before the last `length` of them. */
  readonly steps: number;
  /** What was saved `length` steps ago. */
  readonly saved: Saved;
}

/**
 * Takes steps until a state comes again, or gives `undefined` if they end first. Where `findCycle` keeps every state,
 * this keeps one, by Brent's method: it saves the state at doubling intervals, and once an interval starts on the loop
 * and is long enough, the saved state comes round. That takes up to three times as many steps, but no memory.
 *
 * @example
 * let n = 1;
 * findLoop({ step: () => void (n = (n * 2) % 12), save: () => n, isBackAt: (saved) => n === saved })?.length; // 2
 */
export function findLoop<Saved>(options: LoopOptions<Saved>): Loop<Saved> | undefined {
  if (typeof options?.step !== 'function') checkOptions('findLoop', options, ['step', 'save', 'isBackAt']);
  const { step, save, isBackAt, maxSteps = Infinity } = options;
  checkFunction('findLoop', step, 'a function as `step`');
  checkFunction('findLoop', save, 'a function as `save`');
  checkFunction('findLoop', isBackAt, 'a function as `isBackAt`');
  if (!isNumber(maxSteps)) refuse('findLoop', 'a number as `maxSteps`', maxSteps);
  for (let stretch = FIRST_STRETCH, steps = 0; ; stretch *= 2) {
    const saved = save();
    for (let length = 1; length <= stretch; length++) {
      if (++steps > maxSteps || step() === false) return undefined;
      if (isBackAt(saved)) return { length, steps, saved };
    }
  }
}
