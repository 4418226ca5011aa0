import { refuse } from '@adventkit/core';

export type Operator = '+' | '-' | '*' | '/';
type Job = bigint | [string, Operator, string];

interface Monkey {
  readonly index: number;
  readonly job: Job;
  operands: [Monkey, Operator, Monkey] | undefined;
  /** Undefined until the monkey has been heard. */
  hearsHuman: boolean | undefined;
  /** Its number, or the monkey at or below it whose operation has no whole result. */
  value: bigint | Monkey;
}

export const HUMAN = 'humn';
/** Monkeys that share operands could square a number until no memory held it. */
const HUGE = 1n << 65_536n;

/** The monkeys that "root" waits for, each with its number. */
export class Troop {
  readonly root: Monkey;

  constructor(jobs: [name: string, job: Job][]) {
    const monkeys = new Map<string, Monkey>();
    jobs.forEach(([name, job], index) => {
      const monkey = { index, job, operands: undefined, hearsHuman: undefined, value: 0n };
      if (monkeys.has(name)) this.fail(monkey, `"${name}" has a job already`);
      monkeys.set(name, monkey);
    });
    this.root = monkeys.get('root') ?? refuse('expected a monkey named "root". Was the input cut short?');
    this.#listen(monkeys);
  }

  numberOf({ value }: Monkey): bigint {
    return typeof value === 'bigint' ? value : this.fail(value, 'this has no whole result of a usable size');
  }

  fail({ index }: Monkey, message: string): never {
    return refuse(message, { record: index });
  }

  /** Depth first, with its own stack, so that a chain may be of any length. */
  #listen(monkeys: Map<string, Monkey>): void {
    const human = monkeys.get(HUMAN);
    const named = (name: string, asker: Monkey): Monkey =>
      monkeys.get(name) ?? this.fail(asker, `there is no monkey "${name}". Was the input cut short?`);
    for (const stack = [this.root]; stack.length > 0;) {
      const monkey = stack[stack.length - 1]!;
      const { job } = monkey;
      if (typeof job === 'bigint') {
        monkey.value = job;
        monkey.hearsHuman = monkey === human;
      } else {
        if (monkey === human) this.fail(monkey, `expected a number for "${HUMAN}"`);
        const [left, operator, right] = (monkey.operands ??= [
          named(job[0], monkey),
          job[1],
          named(job[2], monkey),
        ]);
        if (left.hearsHuman === undefined || right.hearsHuman === undefined) {
          const awaited = left.hearsHuman === undefined ? left : right;
          if (awaited.operands) this.fail(awaited, 'this monkey waits, through others, for itself');
          stack.push(awaited);
          continue;
        }
        monkey.hearsHuman = left.hearsHuman || right.hearsHuman;
        if (typeof left.value !== 'bigint') monkey.value = left.value;
        else if (typeof right.value !== 'bigint') monkey.value = right.value;
        else monkey.value = apply(left.value, operator, right.value) ?? monkey;
      }
      stack.pop();
    }
  }
}

/** Undefined unless the division is exact. */
export function quotient(a: bigint, b: bigint): bigint | undefined {
  return b !== 0n && a % b === 0n ? a / b : undefined;
}

export function apply(a: bigint, operator: Operator, b: bigint): bigint | undefined {
  if (operator === '/') return quotient(a, b);
  if (operator !== '*') return operator === '+' ? a + b : a - b;
  const product = a * b;
  return (product < 0n ? -product : product) < HUGE ? product : undefined;
}
