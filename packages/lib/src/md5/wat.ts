// MD5 (RFC 1321) over every lane, as WebAssembly text. Its addresses count bytes.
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

const ROW = 4 * LANES;
const VECTORS = Array.from({ length: LANES / 4 }, (_, vector) => vector);
const REGISTERS = ['a', 'b', 'c', 'd'];

interface Round {
  /** Adds the round's mix of three registers to a sum. `b` is the last to be ready, so it goes through the least. */
  readonly mix: (sum: string, b: string, c: string, d: string) => string;
  /** Step i of the round takes word `first + stride * i` of the block, modulo 16. */
  readonly first: number;
  readonly stride: number;
  readonly rotations: readonly number[];
}

const add = (x: string, y: string): string => `(i32x4.add ${x} ${y})`;
const xor = (x: string, y: string): string => `(v128.xor ${x} ${y})`;
const int = (value: number): string => `(i32.const ${value})`;
const get = (local: string): string => `(local.get $${local})`;
const increase = (local: string, by: number): string =>
  `(local.tee $${local} (i32.add ${get(local)} ${int(by)}))`;
const each = <Item>(items: readonly Item[], text: (item: Item, index: number) => string): string =>
  items.map(text).join('\n');

const ROUNDS: readonly Round[] = [
  {
    mix: (sum, b, c, d) => add(sum, xor(d, `(v128.and ${b} ${xor(c, d)})`)),
    first: 0,
    stride: 1,
    rotations: [7, 12, 17, 22],
  },
  {
    mix: (sum, b, c, d) => add(add(sum, `(v128.andnot ${c} ${d})`), `(v128.and ${b} ${d})`),
    first: 1,
    stride: 5,
    rotations: [5, 9, 14, 20],
  },
  { mix: (sum, b, c, d) => add(sum, xor(b, xor(c, d))), first: 5, stride: 3, rotations: [4, 11, 16, 23] },
  // Taking away the mix's complement saves an instruction. It adds 1 too many, so these steps' sines are 1 less.
  {
    mix: (sum, b, c, d) => `(i32x4.sub ${sum} ${xor(c, `(v128.andnot ${d} ${b})`)})`,
    first: 0,
    stride: 7,
    rotations: [6, 10, 15, 21],
  },
];

/** The whole module. It serves keys of every length. */
export function kernelText(): string {
  return `(module
    (memory (export "memory") 1)
    (data ${int(4 * SINES)} "${Array.from({ length: 64 }, (_, step) => escaped(sineOf(step))).join('')}")
    (data ${int(4 * HEX_DIGITS)} "0123456789abcdef")
    ${compress()}
    ${rehash()}
    ${count()})`;
}

/** The constant of one of the 64 steps. Every product is far enough from a whole number that rounding cannot matter. */
function sineOf(step: number): number {
  return Math.floor(Math.abs(Math.sin(step + 1)) * 2 ** 32) - (step >= 48 ? 1 : 0);
}

/** A word's bytes in a string, the lowest first. */
function escaped(word: number): string {
  return [0, 8, 16, 24].map((bits) => `\\${((word >>> bits) & 255).toString(16).padStart(2, '0')}`).join('');
}

/** Hashes one block on from a state, into the result. `done` is 4 for each step. */
function compress(): string {
  const eachRegister = (text: (local: string, offset: number) => string): string =>
    each(REGISTERS, (name, row) =>
      each(VECTORS, (vector) => text(`${name}${vector}`, row * ROW + 16 * vector)),
    );
  const before = (offset: number): string => `(v128.load offset=${offset} ${get('from')})`;
  // Four steps to a turn of the loop bring the registers back to their places.
  const loop = (round: Round, index: number): string => `(loop $turn
    ${each(round.rotations, (bits, place) => step(round, bits, place))}
    (br_if $turn (i32.ne ${increase('done', 16)} ${int(64 * (index + 1))})))`;
  return `(func $compress (export "compress") (param $block i32) (param $from i32)
    (local $done i32) (local $row i32) (local $sine v128) (local $sum v128)
    ${eachRegister((local) => `(local $${local} v128)`)}
    ${eachRegister((local, offset) => `(local.set $${local} ${before(offset)})`)}
    ${each(ROUNDS, loop)}
    ${eachRegister((local, offset) => `(v128.store ${int(4 * RESULT + offset)} ${add(get(local), before(offset))})`)})`;
}

/** One step of every lane. `place` says which of a turn's four it is. */
function step({ mix, first, stride }: Round, bits: number, place: number): string {
  const offset = `(i32.add (i32.mul ${get('done')} ${int((stride * ROW) / 4)}) ${int((first + stride * place) * ROW)})`;
  const rotated = `(v128.or (i32x4.shl ${get('sum')} ${int(bits)}) (i32x4.shr_u ${get('sum')} ${int(32 - bits)}))`;
  const update = (vector: number): string => {
    const role = (index: number): string => `${REGISTERS[(index - place) & 3]!}${vector}`;
    const word = add(get('sine'), `(v128.load offset=${16 * vector} ${get('row')})`);
    return `(local.set $sum ${mix(add(get(role(0)), word), get(role(1)), get(role(2)), get(role(3)))})
      (local.set $${role(0)} ${add(get(role(1)), rotated)})`;
  };
  return `(local.set $sine (v128.load32_splat offset=${4 * (SINES + place)} ${get('done')}))
    (local.set $row (i32.add ${get('block')} (i32.and ${offset} ${int(15 * ROW)})))
    ${each(VECTORS, update)}`;
}

/**
 * Replaces each digest with that of its lower-case hex, once or more. A word's bytes spell two words. The digits are
 * paired, and then the words are dealt into rows: processors have those two shuffles, but are slow at both in one.
 */
function rehash(): string {
  const spell = (nibbles: string): string =>
    `(i8x16.swizzle ${get('digits')} (v128.and ${nibbles} ${get('nibble')}))`;
  const shuffle = (order: number[], x: string, y: string): string =>
    `(i8x16.shuffle ${order.join(' ')} ${get(x)} ${get(y)})`;
  const pair = (half: number): string =>
    shuffle(
      [0, 1, 2, 3, 4, 5, 6, 7].flatMap((byte) => [byte + 8 * half, 16 + byte + 8 * half]),
      'high',
      'low',
    );
  const store = (vector: number, half: number): string => {
    const order = [0, 8, 16, 24].flatMap((word) => [0, 1, 2, 3].map((byte) => word + 4 * half + byte));
    return `(v128.store offset=${4 * HEX + half * ROW + 16 * vector} (i32.mul ${get('row')} ${int(2)})
      ${shuffle(order, 'front', 'back')})`;
  };
  const write = (vector: number): string => `
    (local.set $low (v128.load offset=${4 * RESULT + 16 * vector} ${get('row')}))
    (local.set $high ${spell(`(i32x4.shr_u ${get('low')} ${int(4)})`)})
    (local.set $low ${spell(get('low'))})
    (local.set $front ${pair(0)})
    (local.set $back ${pair(1)})
    ${store(vector, 0)}
    ${store(vector, 1)}`;
  return `(func (export "rehash") (param $times i32)
    (local $row i32) (local $digits v128) (local $nibble v128) (local $high v128) (local $low v128)
    (local $front v128) (local $back v128)
    (loop $again
      (local.set $digits (v128.load ${int(4 * HEX_DIGITS)}))
      (local.set $nibble (i32x4.splat ${int(0x0f0f0f0f)}))
      (local.set $row ${int(0)})
      (loop $rows
        ${each(VECTORS, write)}
        (br_if $rows (i32.ne ${increase('row', ROW)} ${int(4 * ROW)})))
      (call $compress ${int(4 * HEX)} ${int(4 * INITIAL)})
      (br_if $again ${increase('times', -1)})))`;
}

/** This is `Kernel.count`. Its last parameters are a `Gap`'s fields. */
function count(): string {
  const parameters = ['next', 'to', 'mask', 'row', 'shift', 'unused', 'upper', 'lower', 'spills'];
  // In two shifts, because a shift by 32 is taken for one by 0.
  const overflow = `(i32x4.shr_u (i32x4.shr_u ${get('digits')} ${int(1)}) (i32.sub ${int(31)} ${get('shift')}))`;
  const fill = (vector: number): string => `
    (local.set $digits (i32x4.shr_u
      (v128.load offset=${4 * SPELLINGS + 16 * vector} (i32.mul ${get('next')} ${int(4)})) ${get('unused')}))
    (v128.store offset=${16 * vector} ${get('row')}
      (v128.or (i32x4.splat ${get('upper')}) (i32x4.shl ${get('digits')} ${get('shift')})))
    (v128.store offset=${ROW + 16 * vector} ${get('row')} (v128.or (i32x4.splat ${get('lower')}) ${overflow}))`;
  const andMisses = (test: string, vector: number): string => `(i32.and ${test}
    (i32x4.all_true (v128.and (v128.load ${int(4 * RESULT + 16 * vector)}) (i32x4.splat ${get('mask')}))))`;
  return `(func (export "count") ${each(parameters, (name) => `(param $${name} i32)`)} (result i32)
    (local $digits v128)
    (loop $turn
      ${each(VECTORS, fill)}
      (call $compress ${int(4 * MESSAGE)} ${int(4 * SAVED)})
      (if ${get('spills')} (then (call $compress ${int(4 * (MESSAGE + BLOCK))} ${int(4 * RESULT)})))
      (br_if $turn ${VECTORS.reduce(andMisses, `(i32.lt_u ${increase('next', LANES)} ${get('to')})`)}))
    (i32.sub ${get('next')} ${int(LANES)}))`;
}
