// MD5 (RFC 1321) over every lane, in WebAssembly. Its addresses count bytes.
import {
  BLOCK,
  HEX,
  HEX_DIGITS,
  INITIAL,
  LANES,
  MESSAGE,
  RESULT,
  SAVED,
  SINES,
  SPELLINGS,
} from './layout.js';
import {
  add,
  and,
  andNot,
  call,
  differs,
  doWhile,
  get,
  hasNoZero,
  int,
  isBelow,
  load,
  loadWord,
  lookUp,
  masked,
  minus,
  moduleOf,
  or,
  plus,
  set,
  shiftLeft,
  shiftRight,
  shuffle,
  splat,
  store,
  subtract,
  times,
  when,
  xor,
  type Bytes,
  type Procedure,
} from './opcodes.js';

const ROW = 4 * LANES;
const VECTORS = Array.from({ length: LANES / 4 }, (_, vector) => vector);
const ROWS = [0, 1, 2, 3];
/** The first procedure's number. */
const COMPRESS = 0;

interface Round {
  /** Adds the round's mix of three registers to a sum. `b` is the last to be ready, so it goes through the least. */
  readonly mix: (sum: Bytes, b: Bytes, c: Bytes, d: Bytes) => Bytes;
  /** Step i of the round takes word `first + stride * i` of the block, modulo 16. */
  readonly first: number;
  readonly stride: number;
  readonly rotations: readonly number[];
}

const ROUNDS: readonly Round[] = [
  {
    mix: (sum, b, c, d) => add(sum, xor(d, and(b, xor(c, d)))),
    first: 0,
    stride: 1,
    rotations: [7, 12, 17, 22],
  },
  {
    mix: (sum, b, c, d) => add(add(sum, andNot(c, d)), and(b, d)),
    first: 1,
    stride: 5,
    rotations: [5, 9, 14, 20],
  },
  { mix: (sum, b, c, d) => add(sum, xor(b, xor(c, d))), first: 5, stride: 3, rotations: [4, 11, 16, 23] },
  // Taking away the mix's complement saves an instruction. It adds 1 too many, so these steps' sines are 1 less.
  {
    mix: (sum, b, c, d) => subtract(sum, xor(c, andNot(d, b))),
    first: 0,
    stride: 7,
    rotations: [6, 10, 15, 21],
  },
];

/** The kernel's binary. */
export function kernelBinary(): Uint8Array {
  return moduleOf({ compress: compress(), rehash: rehash(), count: count() });
}

/** The constant of one of the 64 steps. Every product is far enough from a whole number that rounding cannot matter. */
export function sineOf(step: number): number {
  return Math.floor(Math.abs(Math.sin(step + 1)) * 2 ** 32) - (step >= 48 ? 1 : 0);
}

/** `compress(block, from)` hashes one block on from a state, into the result. */
function compress(): Procedure {
  // `done` is 4 for each step.
  const [block, from, done, row, sine, sum] = [0, 1, 2, 3, 4, 5];
  const register = (role: number, vector: number): number => 6 + 4 * vector + (role & 3);
  const eachRegister = (code: (variable: number, offset: number) => Bytes): Bytes =>
    ROWS.map((role) => VECTORS.map((vector) => code(register(role, vector), role * ROW + 16 * vector)));

  const step = ({ mix, first, stride }: Round, bits: number, place: number): Bytes => {
    const offset = plus(times(get(done), int((stride * ROW) / 4)), int((first + stride * place) * ROW));
    const rotated = or(shiftLeft(get(sum), int(bits)), shiftRight(get(sum), int(32 - bits)));
    return [
      set(sine, loadWord(get(done), 4 * (SINES + place))),
      set(row, plus(get(block), masked(offset, int(15 * ROW)))),
      VECTORS.map((vector) => {
        const role = (index: number): Bytes => get(register(index - place, vector));
        const word = add(get(sine), load(get(row), 16 * vector));
        return [
          set(sum, mix(add(role(0), word), role(1), role(2), role(3))),
          set(register(-place, vector), add(role(1), rotated)),
        ];
      }),
    ];
  };
  // Four steps to a turn of the loop bring the registers back to their places.
  const rounds = ROUNDS.map((round, index) =>
    doWhile(
      [round.rotations.map((bits, place) => step(round, bits, place)), set(done, plus(get(done), int(16)))],
      differs(get(done), int(64 * (index + 1))),
    ),
  );
  const body = [
    eachRegister((variable, offset) => set(variable, load(get(from), offset))),
    rounds,
    eachRegister((variable, offset) =>
      store(int(4 * RESULT), offset, add(get(variable), load(get(from), offset))),
    ),
  ];
  return { parameters: 2, integers: 2, vectors: 2 + LANES, body };
}

/** `rehash(times)` replaces each digest with that of its lower-case hex, once or more. A word's bytes spell two words. */
function rehash(): Procedure {
  const [left, row, digits, nibble, high, low] = [0, 1, 2, 3, 4, 5];
  const spell = (nibbles: Bytes): Bytes => lookUp(get(digits), and(nibbles, get(nibble)));
  const vectors = VECTORS.map((vector) => [
    set(low, load(get(row), 4 * RESULT + 16 * vector)),
    set(high, spell(shiftRight(get(low), int(4)))),
    set(low, spell(get(low))),
    [0, 1].map((half) => {
      const order = [0, 1, 4, 5, 8, 9, 12, 13].flatMap((byte) => [byte + 2 * half, 16 + byte + 2 * half]);
      return store(
        times(get(row), int(2)),
        4 * HEX + half * ROW + 16 * vector,
        shuffle(get(high), get(low), order),
      );
    }),
  ]);
  const once = [
    set(digits, load(int(4 * HEX_DIGITS), 0)),
    set(nibble, splat(int(0x0f0f0f0f))),
    set(row, int(0)),
    doWhile([vectors, set(row, plus(get(row), int(ROW)))], differs(get(row), int(4 * ROW))),
    call(COMPRESS, int(4 * HEX), int(4 * INITIAL)),
    set(left, minus(get(left), int(1))),
  ];
  return { parameters: 1, integers: 1, vectors: 4, body: doWhile(once, get(left)) };
}

/** `count(…)` is `Kernel.count`. Its last parameters are a `Gap`'s fields. */
function count(): Procedure {
  const [next, to, mask, row, shift, unused, upper, lower, spills, digits] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const fill = VECTORS.map((vector) => {
    // In two shifts, because a shift by 32 is taken for one by 0.
    const overflow = shiftRight(shiftRight(get(digits), int(1)), minus(int(31), get(shift)));
    return [
      set(digits, shiftRight(load(times(get(next), int(4)), 4 * SPELLINGS + 16 * vector), get(unused))),
      store(get(row), 16 * vector, or(splat(get(upper)), shiftLeft(get(digits), get(shift)))),
      store(get(row), ROW + 16 * vector, or(splat(get(lower)), overflow)),
    ];
  });
  const misses = VECTORS.map((vector) =>
    hasNoZero(and(load(int(4 * RESULT), 16 * vector), splat(get(mask)))),
  );
  const turn = [
    fill,
    call(COMPRESS, int(4 * MESSAGE), int(4 * SAVED)),
    when(get(spills), call(COMPRESS, int(4 * (MESSAGE + BLOCK)), int(4 * RESULT))),
    set(next, plus(get(next), int(LANES))),
  ];
  const goesOn = misses.reduce(masked, isBelow(get(next), get(to)));
  return {
    parameters: 9,
    integers: 0,
    vectors: 1,
    body: doWhile(turn, goesOn),
    result: minus(get(next), int(LANES)),
  };
}
