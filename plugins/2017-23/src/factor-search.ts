/** A register's number, or -1 and a constant. */
export interface Operand {
  readonly register: number;
  readonly constant: number;
}

export interface Instruction {
  readonly operation: 'set' | 'sub' | 'mul' | 'jnz';
  readonly x: Operand;
  readonly y: Operand;
}

/** The register that plays each role in the double loop. */
export type FactorSearch = Record<'target' | 'flag' | 'outer' | 'inner' | 'scratch', number>;

type Role = keyof FactorSearch;
type Shape = [operation: Instruction['operation'], x: Role, y: Role | number][];

const SEARCH = countUpToTarget(
  'outer',
  countUpToTarget('inner', [
    ['set', 'scratch', 'outer'],
    ['mul', 'scratch', 'inner'],
    ['sub', 'scratch', 'target'],
    ['jnz', 'scratch', 2],
    ['set', 'flag', 0],
  ]),
);

export const SEARCH_LENGTH = SEARCH.length;

/** The roles, if the double loop starts at this instruction and has a different register in each. */
export function factorSearchAt(instructions: Instruction[], start: number): FactorSearch | undefined {
  const roles: Partial<FactorSearch> = {};
  const fits = ({ register, constant }: Operand, wanted: Role | number): boolean =>
    typeof wanted === 'number'
      ? register < 0 && constant === wanted
      : register >= 0 && (roles[wanted] ??= register) === register;
  const isMatch = SEARCH.every(([operation, x, y], i) => {
    const found = instructions[start + i];
    return found?.operation === operation && fits(found.x, x) && fits(found.y, y);
  });
  const registers = Object.values(roles);
  return isMatch && new Set(registers).size === registers.length ? (roles as FactorSearch) : undefined;
}

/** A loop that runs its body for each value of a counter from 2 up to, but not including, the target. */
function countUpToTarget(counter: Role, body: Shape): Shape {
  const turn: Shape = [
    ...body,
    ['sub', counter, -1],
    ['set', 'scratch', counter],
    ['sub', 'scratch', 'target'],
  ];
  return [['set', counter, 2], ...turn, ['jnz', 'scratch', -turn.length]];
}
