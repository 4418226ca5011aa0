import type { Integer } from '@adventkit/core';
import { Mode, Opcode } from './instruction.js';

/** What a machine holds besides its memory. */
export interface Registers {
  pointer: Integer;
  base: Integer;
  stepsLeft: number;
  inputs: Integer[];
  inputsTaken: number;
}

/** Each ordinary instruction's opcode and three modes, four bits apiece. Any other word has 0. */
const DECODED = decodeAll();

/**
 * The hot loop. It runs instructions for as long as they compute with safe numbers inside `words`, up to an output,
 * which it gives. It stops before any other, having changed nothing of it: a wait, a halt, a fault, a bigint or a
 * far address.
 */
export function sprint(words: number[], registers: Registers): number | undefined {
  const end = words.length - 3;
  if (registers.pointer >= end || typeof registers.base !== 'number') return undefined;
  let pointer = (registers.pointer as number) | 0;
  let base = registers.base;
  // A small integer counts faster than a float, and the caller comes back for the rest.
  const allowed = Math.min(Math.max(registers.stepsLeft, 0), 2 ** 24) | 0;
  let steps = 0;
  let output: number | undefined;

  for (; steps < allowed && pointer < end; steps++) {
    const word = words[pointer]!;
    if (!(word >= 0 && word < DECODED.length)) break;
    const decoded = DECODED[word | 0]!;
    if (decoded === 0) break;
    const opcode = decoded & 15;

    const first = locate(words, pointer + 1, (decoded >> 4) & 15, base);
    if (first < 0) break;
    const a = words[first]!;
    if (opcode === Opcode.AdjustBase) {
      if (!isExact(base + a)) break;
      base += a;
      pointer += 2;
      continue;
    }
    if (opcode === Opcode.Input) {
      if (registers.inputsTaken === registers.inputs.length) break;
      const input = registers.inputs[registers.inputsTaken]!;
      if (typeof input !== 'number') break;
      registers.inputsTaken++;
      words[first] = input;
      pointer += 2;
      continue;
    }
    if (opcode === Opcode.Output) {
      if (Number.isNaN(a)) break;
      output = a;
      pointer += 2;
      steps++;
      break;
    }

    const second = locate(words, pointer + 2, (decoded >> 8) & 15, base);
    if (second < 0) break;
    const b = words[second]!;
    if (Number.isNaN(a + b)) break;
    if (opcode === Opcode.JumpIfTrue || opcode === Opcode.JumpIfFalse) {
      if ((a === 0) === (opcode === Opcode.JumpIfTrue)) pointer += 3;
      else if (b >= 0 && b < end) pointer = b | 0;
      else break;
      continue;
    }

    let result: number;
    if (opcode === Opcode.Add) result = a + b;
    // Adding 0 turns -0 into 0.
    else if (opcode === Opcode.Multiply) result = a * b + 0;
    else if (opcode === Opcode.LessThan) result = a < b ? 1 : 0;
    else result = a === b ? 1 : 0;
    const third = locate(words, pointer + 3, decoded >> 12, base);
    if (third < 0 || !isExact(result)) break;
    words[third] = result;
    pointer += 4;
  }

  registers.pointer = pointer;
  registers.base = base;
  registers.stepsLeft -= steps;
  return output;
}

/** Where a parameter's value is in `words`, or -1 if it is not there. */
function locate(words: number[], own: number, mode: Mode, base: number): number {
  if (mode === Mode.Immediate) return own;
  const address = mode === Mode.Relative ? words[own]! + base : words[own]!;
  return address >= 0 && address < words.length ? address | 0 : -1;
}

function isExact(value: number): boolean {
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
}

function decodeAll(): Uint16Array {
  const decoded = new Uint16Array(22_210);
  const modes = [Mode.Position, Mode.Immediate, Mode.Relative];
  for (let opcode = Opcode.Add; opcode <= Opcode.AdjustBase; opcode++) {
    for (const a of modes) {
      if (opcode === Opcode.Input && a === Mode.Immediate) continue;
      for (const b of modes) {
        for (const c of [Mode.Position, Mode.Relative]) {
          decoded[opcode + 100 * a + 1000 * b + 10_000 * c] = opcode | (a << 4) | (b << 8) | (c << 12);
        }
      }
    }
  }
  return decoded;
}
