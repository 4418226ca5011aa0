import { add, multiply, type Integer } from '@adventkit/core';
import { isRegister, type Instruction } from './instruction.js';

/** A loop whose every turn does the same. It adds or, if it has an inner loop, multiplies. */
export interface Loop {
  /** The register that it tests. */
  readonly counter: number;
  /** What its own `inc` and `dec` add to each register in a turn. That is 1 or -1 for the counter. */
  readonly gains: readonly number[];
  /** A loop that adds, whose counter is first copied from a place that neither loop changes. */
  readonly inner?: Loop & { readonly source: number };
}

/** The loop that the `jnz` at `end` closes, if it is of that kind. */
export function loopAt(
  code: readonly Instruction[],
  memory: readonly Integer[],
  end: number,
): Loop | undefined {
  const startOf = (jump: number): number => {
    const { y } = code[jump]!;
    return isRegister(y) ? -1 : jump + Number(memory[y]);
  };
  const start = startOf(end);
  if (start < 0) return undefined;
  const body = code.slice(start, end);
  const counter = code[end]!.x;
  const copy = body.findIndex(({ operation }) => operation === 'cpy');
  if (copy < 0) return adding(body, counter);

  const jump = body.findIndex(({ operation }) => operation === 'jnz');
  if (jump < copy || startOf(start + jump) !== start + copy + 1) return undefined;
  const { x: source, y: target } = body[copy]!;
  const rest = [...body.slice(0, copy), ...body.slice(jump + 1)];
  const [outer, inner] = [adding(rest, counter), adding(body.slice(copy + 1, jump), body[jump]!.x)];
  if (!outer || inner?.counter !== target || inner.gains[counter] !== 0) return undefined;
  const isDisturbed = inner.gains[source] || rest.some(({ x }) => x === source || x === target);
  return isDisturbed ? undefined : { ...outer, inner: { ...inner, source } };
}

/** Takes all of a loop's turns at once, from its top. It returns false if they would never end. */
export function finishLoop(loop: Loop, memory: Integer[]): boolean {
  const { inner } = loop;
  const turns = turnsOf(loop, memory[loop.counter]!);
  const innerTurns = inner ? turnsOf(inner, memory[inner.source]!) : 1;
  if (turns <= 0 || innerTurns <= 0) return false;
  repeat(loop, turns, memory);
  if (inner) {
    repeat(inner, multiply(turns, innerTurns), memory);
    memory[inner.counter] = 0;
  }
  return true;
}

function adding(body: readonly Instruction[], counter: number): Loop | undefined {
  const gains = [0, 0, 0, 0];
  for (const { operation, x } of body) {
    if (operation !== 'inc' && operation !== 'dec') return undefined;
    if (isRegister(x)) gains[x]! += operation === 'inc' ? 1 : -1;
  }
  return gains[counter] === 1 || gains[counter] === -1 ? { counter, gains } : undefined;
}

function turnsOf({ counter, gains }: Loop, count: Integer): Integer {
  return multiply(count, -gains[counter]!);
}

function repeat({ gains }: Loop, turns: Integer, memory: Integer[]): void {
  gains.forEach((gain, register) => {
    if (gain !== 0) memory[register] = add(memory[register]!, multiply(gain, turns));
  });
}
