import type { Kernel } from './kernel.js';
import { BLOCK, BLOCK_BYTES, INITIAL, LANES, MESSAGE, RESULT, SAVED, STATE } from './layout.js';
import { pad, paddedLength } from './padding.js';

/** Four digits fit in a word. */
const RUN = 10_000;

/** The four ASCII digits of each number below `RUN`, the first in the lowest byte. */
let spellings: Int32Array | undefined;

/**
 * Hashes the key with each number from `from` up to but not including `to` after it. It calls `visit` whenever
 * the kernel's first `count` lanes hold the digests of the numbers from `first`.
 */
export function hashNumbers(
  kernel: Kernel,
  key: string,
  from: number,
  to: number,
  visit: (first: number, count: number) => void,
): void {
  const { words } = kernel;
  const spelt = (spellings ??= spellAll());
  for (let start = from; start < to;) {
    // In a run, the messages differ only in their last few digits, which touch two rows at most.
    const width = Math.min(String(start).length, 4);
    const low = (start % RUN) | 0;
    const length = Math.min(10 ** width - low, to - start) | 0;
    const { offset, blocks } = prepare(kernel, key + String(start).slice(0, -width), width);
    const row = MESSAGE + (offset >> 2) * LANES;
    const shift = 8 * (offset & 3);
    const unused = 8 * (4 - width);
    const [upper, lower] = [words[row]!, words[row + LANES]!];

    for (let done = 0; done < length; done += LANES) {
      const count = Math.min(LANES, length - done);
      for (let lane = 0; lane < count; lane++) {
        const digits = spelt[low + done + lane]! >> unused;
        words[row + lane] = upper | (digits << shift);
        // In two shifts, because JavaScript takes a shift by 32 for one by 0.
        words[row + LANES + lane] = lower | ((digits >> 1) >> (31 - shift));
      }
      kernel.compress(MESSAGE, SAVED);
      if (blocks > 1) kernel.compress(MESSAGE + BLOCK, RESULT);
      visit(start + done, count);
    }
    start += length;
  }
}

/** Hashes the blocks that the prefix fills into `SAVED`, and loads the rest with a gap for the digits. */
function prepare(kernel: Kernel, prefix: string, width: number): { offset: number; blocks: number } {
  const length = Buffer.byteLength(prefix);
  const bytes = Buffer.alloc(paddedLength(length + width));
  bytes.write(prefix);
  pad(bytes, 0, length + width);

  const offset = length % BLOCK_BYTES;
  let state = INITIAL;
  for (let at = 0; at < length - offset; at += BLOCK_BYTES) {
    kernel.broadcast(MESSAGE, bytes.subarray(at, at + BLOCK_BYTES));
    kernel.compress(MESSAGE, state);
    state = RESULT;
  }
  kernel.words.copyWithin(SAVED, state, state + STATE);
  const rest = bytes.subarray(length - offset);
  kernel.broadcast(MESSAGE, rest);
  return { offset, blocks: rest.length / BLOCK_BYTES };
}

function spellAll(): Int32Array {
  const spelt = new Int32Array(RUN).fill(0x30303030);
  // A number is spelt as its tenth is, moved along by one digit.
  for (let n = 1; n < RUN; n++) spelt[n] = (spelt[(n / 10) | 0]! >> 8) | ((0x30 + (n % 10)) << 24);
  return spelt;
}
