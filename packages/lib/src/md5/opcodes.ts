// The few instructions of WebAssembly that the kernel needs, in its binary format. Loading an assembler and running
// it would take as long as a million hashes. Each function takes its operands' code, and gives the whole expression's.

/** Bytes, nested in any way. */
export type Bytes = number | readonly Bytes[];

/** A function. Its variables are numbered from 0: parameters, then integers, then vectors. */
export interface Procedure {
  readonly parameters: number;
  readonly integers: number;
  readonly vectors: number;
  readonly body: Bytes;
  /** The integer that it returns, if any. */
  readonly result?: Bytes;
}

type Binary = (x: Bytes, y: Bytes) => Bytes;

const [I32, V128, END] = [0x7f, 0x7b, 0x0b];

export const get = (variable: number): Bytes => [0x20, variable];
export const set = (variable: number, value: Bytes): Bytes => [value, 0x21, variable];
export const call = (procedure: number, ...values: Bytes[]): Bytes => [values, 0x10, procedure];
export const when = (test: Bytes, body: Bytes): Bytes => [test, 0x04, 0x40, body, END];
export const doWhile = (body: Bytes, test: Bytes): Bytes => [0x03, 0x40, body, test, 0x0d, 0, END];

/** A constant that is not negative. */
export const int = (value: number): Bytes => [0x41, encode(value)];
export const differs: Binary = (x, y) => [x, y, 0x47];
export const isBelow: Binary = (x, y) => [x, y, 0x49];
export const plus: Binary = (x, y) => [x, y, 0x6a];
export const minus: Binary = (x, y) => [x, y, 0x6b];
export const times: Binary = (x, y) => [x, y, 0x6c];
export const masked: Binary = (x, y) => [x, y, 0x71];

// The rest work on vectors of four words, or of sixteen bytes.
export const load = (address: Bytes, offset: number): Bytes => [address, simd(0x00), 4, encode(offset)];
export const loadWord = (address: Bytes, offset: number): Bytes => [address, simd(0x09), 2, encode(offset)];
export const store = (address: Bytes, offset: number, value: Bytes): Bytes => [
  address,
  value,
  simd(0x0b),
  4,
  encode(offset),
];
export const shuffle = (x: Bytes, y: Bytes, order: readonly number[]): Bytes => [x, y, simd(0x0d), order];
export const lookUp: Binary = vectorised(0x0e);
export const splat = (word: Bytes): Bytes => [word, simd(0x11)];
export const and: Binary = vectorised(0x4e);
export const andNot: Binary = vectorised(0x4f);
export const or: Binary = vectorised(0x50);
export const xor: Binary = vectorised(0x51);
export const hasNoZero = (words: Bytes): Bytes => [words, simd(0xa3)];
export const shiftLeft: Binary = vectorised(0xab);
export const shiftRight: Binary = vectorised(0xad);
export const add: Binary = vectorised(0xae);
export const subtract: Binary = vectorised(0xb1);

/** A module that exports each procedure under its name, and a page of `memory`. */
export function moduleOf(named: Record<string, Procedure>): Uint8Array {
  const procedures = Object.values(named);
  const list = (items: readonly Bytes[]): Bytes => [encode(items.length), items];
  const sized = (content: Bytes): Bytes => list(flatten(content));
  const section = (id: number, items: readonly Bytes[]): Bytes => [id, sized(list(items))];
  const exported = (name: string, kind: number, index: number): Bytes => [
    list(Array.from(name, (letter) => letter.charCodeAt(0))),
    kind,
    index,
  ];
  const types = procedures.map(({ parameters, result }) => [
    0x60,
    list(new Array<number>(parameters).fill(I32)),
    list(result ? [I32] : []),
  ]);
  const names = Object.keys(named).map((name, index) => exported(name, 0, index));
  const bodies = procedures.map(({ integers, vectors, body, result = [] }) =>
    sized([2, integers, I32, vectors, V128, body, result, END]),
  );
  return new Uint8Array(
    flatten([
      [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, types),
      section(3, [...procedures.keys()]),
      section(5, [[0, 1]]),
      section(7, [...names, exported('memory', 2, 0)]),
      section(10, bodies),
    ]),
  );
}

function vectorised(opcode: number): Binary {
  return (x, y) => [x, y, simd(opcode)];
}

function simd(opcode: number): Bytes {
  return [0xfd, encode(opcode)];
}

/** LEB128, with the last byte's sign bit clear, so that it reads the same signed and unsigned. */
function encode(value: number): Bytes {
  return value < 0x40 ? value : [(value & 0x7f) | 0x80, encode(value >>> 7)];
}

function flatten(bytes: Bytes, flat: number[] = []): number[] {
  if (typeof bytes === 'number') flat.push(bytes);
  else for (let at = 0; at < bytes.length; at++) flatten(bytes[at]!, flat);
  return flat;
}
