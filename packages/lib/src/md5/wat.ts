// MD5 (RFC 1321) over every lane, as WebAssembly text. Its addresses count bytes.
import { HEX, INITIAL, LANES, RESULT, SINES } from './layout.js';

const ROW = 4 * LANES;
const VECTORS = Array.from({ length: LANES / 4 }, (_, vector) => vector);
const REGISTERS = ['a', 'b', 'c', 'd'];

interface Round {
  readonly mix: (b: string, c: string, d: string) => string;
  /** Step i of the round takes word `first + stride * i` of the block, modulo 16. */
  readonly first: number;
  readonly stride: number;
  readonly rotations: readonly number[];
}

const xor = (x: string, y: string): string => `(v128.xor ${x} ${y})`;
const add = (x: string, y: string): string => `(i32x4.add ${x} ${y})`;
const get = (local: string): string => `(local.get $${local})`;
const increase = (local: string, by: number): string =>
  `(local.tee $${local} (i32.add ${get(local)} (i32.const ${by})))`;

const ROUNDS: readonly Round[] = [
  {
    mix: (b, c, d) => xor(d, `(v128.and ${b} ${xor(c, d)})`),
    first: 0,
    stride: 1,
    rotations: [7, 12, 17, 22],
  },
  {
    mix: (b, c, d) => xor(c, `(v128.and ${d} ${xor(b, c)})`),
    first: 1,
    stride: 5,
    rotations: [5, 9, 14, 20],
  },
  { mix: (b, c, d) => xor(b, xor(c, d)), first: 5, stride: 3, rotations: [4, 11, 16, 23] },
  {
    mix: (b, c, d) => xor(c, `(v128.or ${b} (v128.not ${d}))`),
    first: 0,
    stride: 7,
    rotations: [6, 10, 15, 21],
  },
];

/** The source of the kernel. */
export function kernelText(): string {
  return `(module (memory (export "memory") 1) ${compress()} ${rehash()})`;
}

/** `compress(block, from)` hashes one block on from a state, into the result. */
function compress(): string {
  const eachRegister = (line: (local: string, offset: number) => string): string =>
    REGISTERS.flatMap((name, row) => VECTORS.map((v) => line(name + v, row * ROW + 16 * v))).join('\n');
  const before = (offset: number): string => `(v128.load offset=${offset} ${get('from')})`;
  const store = (local: string, offset: number): string =>
    `(v128.store (i32.const ${4 * RESULT + offset}) ${add(get(local), before(offset))})`;
  return `(func $compress (export "compress") (param $block i32) (param $from i32)
    (local $done i32) (local $row i32) (local $sine v128) (local $sum v128)
    ${eachRegister((local) => `(local $${local} v128)`)}
    ${eachRegister((local, offset) => `(local.set $${local} ${before(offset)})`)}
    ${ROUNDS.map(round).join('\n')}
    ${eachRegister(store)})`;
}

/** Four steps to a turn of the loop bring the registers back to their places. `$done` is 4 for each step. */
function round(rules: Round, index: number): string {
  return `(loop $turn
    ${rules.rotations.map((_, place) => step(rules, place)).join('\n')}
    (br_if $turn (i32.ne ${increase('done', 16)} (i32.const ${64 * (index + 1)}))))`;
}

function step({ mix, first, stride, rotations }: Round, place: number): string {
  const bits = rotations[place]!;
  const row = `(i32.add (i32.mul ${get('done')} (i32.const ${(stride * ROW) / 4}))
    (i32.const ${(first + stride * place) * ROW}))`;
  const vectors = VECTORS.map((vector) => {
    const name = (role: number): string => REGISTERS[(role + 4 - place) % 4]! + vector;
    const [a, b, c, d] = [get(name(0)), get(name(1)), get(name(2)), get(name(3))];
    const word = `(v128.load offset=${16 * vector} ${get('row')})`;
    const sum = `(local.tee $sum ${add(add(a, add(get('sine'), word)), mix(b, c, d))})`;
    const rotated = `(v128.or (i32x4.shl ${sum} (i32.const ${bits}))
      (i32x4.shr_u ${get('sum')} (i32.const ${32 - bits})))`;
    return `(local.set $${name(0)} ${add(b, rotated)})`;
  });
  return `(local.set $sine (v128.load32_splat offset=${4 * (SINES + place)} ${get('done')}))
    (local.set $row (i32.add ${get('block')} (i32.and ${row} (i32.const ${15 * ROW}))))
    ${vectors.join('\n')}`;
}

/** `rehash()` replaces each digest with the digest of its lower-case hex. A word's four bytes spell two words. */
function rehash(): string {
  const digits = `(v128.const i8x16 ${Buffer.from('0123456789abcdef').join(' ')})`;
  const spell = (nibbles: string): string =>
    `(i8x16.swizzle ${digits} (v128.and ${nibbles} (v128.const i8x16 ${'15 '.repeat(16)})))`;
  const store = (half: number, vector: number): string => {
    const bytes = [0, 1, 4, 5, 8, 9, 12, 13].map((byte) => byte + 2 * half);
    const order = bytes.flatMap((byte) => [byte, 16 + byte]).join(' ');
    return `(v128.store offset=${4 * HEX + half * ROW + 16 * vector} (i32.shl ${get('row')} (i32.const 1))
      (i8x16.shuffle ${order} ${get('high')} ${get('low')}))`;
  };
  const vectors = VECTORS.map(
    (vector) => `(local.set $low (v128.load offset=${4 * RESULT + 16 * vector} ${get('row')}))
      (local.set $high ${spell(`(i32x4.shr_u ${get('low')} (i32.const 4))`)})
      (local.set $low ${spell(get('low'))})
      ${store(0, vector)} ${store(1, vector)}`,
  );
  return `(func (export "rehash") (local $row i32) (local $high v128) (local $low v128)
    (loop $rows
      ${vectors.join('\n')}
      (br_if $rows (i32.ne ${increase('row', ROW)} (i32.const ${4 * ROW}))))
    (call $compress (i32.const ${4 * HEX}) (i32.const ${4 * INITIAL})))`;
}
