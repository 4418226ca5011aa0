import type { Input } from '@adventkit/core';

/** The registers are bigints: A needs 48 bits, and JavaScript's bit operators cut a number to 32. */
export interface Computer {
  readonly a: bigint;
  readonly b: bigint;
  readonly c: bigint;
  readonly program: number[];
  readonly listing: Input;
}

const [ADV, BXL, BST, JNZ, BXC, OUT, BDV, CDV] = [0, 1, 2, 3, 4, 5, 6, 7];
const [COMBO_A, COMBO_B, COMBO_C] = [4, 5, 6];
const LITERALS = [0n, 1n, 2n, 3n, 4n, 5n, 6n, 7n];
const MOST_STEPS = 1_000_000;

/** What the program prints, perhaps from another value of A. */
export function run(computer: Computer, a: bigint = computer.a): number[] {
  const { program, listing } = computer;
  let { b, c } = computer;
  const combo = (operand: number): bigint => {
    if (operand < COMBO_A) return LITERALS[operand]!;
    if (operand > COMBO_C) listing.fail('7 is not a combo operand');
    return operand === COMBO_A ? a : operand === COMBO_B ? b : c;
  };

  const output: number[] = [];
  for (let at = 0, steps = 0; at + 1 < program.length; at += 2) {
    if (++steps > MOST_STEPS) listing.fail('the program does not halt');
    const opcode = program[at]!;
    const operand = program[at + 1]!;
    if (opcode === ADV) a >>= combo(operand);
    else if (opcode === BXL) b ^= LITERALS[operand]!;
    else if (opcode === BST) b = combo(operand) & 7n;
    else if (opcode === JNZ) at = a === 0n ? at : operand - 2;
    else if (opcode === BXC) b ^= c;
    else if (opcode === OUT) output.push(Number(combo(operand) & 7n));
    else if (opcode === BDV) b = a >> combo(operand);
    else c = a >> combo(operand);
  }
  return output;
}

/** Whether each turn prints once, shifts A by 3, and takes nothing but A from the turn before. */
export function isOctalLoop(program: number[]): boolean {
  const steps = program.flatMap((opcode, at) => (at % 2 === 0 ? { opcode, operand: program[at + 1] } : []));
  const operandsOf = (wanted: number): string =>
    steps.flatMap(({ opcode, operand }) => (opcode === wanted ? operand : [])).join();

  const isSet = { b: false, c: false };
  for (const { opcode, operand } of steps) {
    const combo = [BXL, JNZ, BXC].includes(opcode) ? undefined : operand;
    if (!isSet.b && (combo === COMBO_B || opcode === BXL || opcode === BXC)) return false;
    if (!isSet.c && (combo === COMBO_C || opcode === BXC)) return false;
    isSet.b ||= opcode === BST || opcode === BDV;
    isSet.c ||= opcode === CDV;
  }
  return (
    operandsOf(ADV) === '3' &&
    operandsOf(OUT).length === 1 &&
    operandsOf(JNZ) === '0' &&
    steps.at(-1)!.opcode === JNZ
  );
}
