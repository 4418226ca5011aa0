/** The last two digits of an instruction. */
export const enum Opcode {
  Add = 1,
  Multiply = 2,
  Input = 3,
  Output = 4,
  JumpIfTrue = 5,
  JumpIfFalse = 6,
  LessThan = 7,
  Equals = 8,
  AdjustBase = 9,
  Halt = 99,
}

/** An instruction's digit for a parameter, from the hundreds upwards. */
export const enum Mode {
  Position = 0,
  Immediate = 1,
  Relative = 2,
}
