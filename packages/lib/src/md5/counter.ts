import type { Gap, Kernel } from './kernel.js';
import { BLOCK_BYTES, INITIAL, LANES, MESSAGE, RESULT, RUN, SAVED, STATE } from './layout.js';
import { pad, paddedLength } from './padding.js';

const encoder = new TextEncoder();

/**
 * Hashes the key with each number from `from` up to but not including `to` after it. It calls `visit` while the
 * kernel's first `count` lanes hold the digests of the numbers from `first`, but may skip lanes whose first words
 * all have a bit of the mask.
 */
export function hashNumbers(
  kernel: Kernel,
  key: string,
  from: number,
  to: number,
  mask: number,
  visit: (first: number, count: number) => void,
): void {
  for (let start = from; start < to;) {
    // In a run, the messages differ only in their last few digits.
    const width = Math.min(String(start).length, 4);
    const base = start - (start % RUN);
    const end = Math.min(10 ** width, to - base);
    const gap = prepare(kernel, key + String(start).slice(0, -width), width);
    for (let low = start - base; low < end; low += LANES) {
      low = kernel.count(low, end, mask, gap);
      visit(base + low, Math.min(LANES, end - low));
    }
    start = base + end;
  }
}

/** Hashes the blocks that the prefix fills into `SAVED`, and loads the rest with a gap for the digits. */
function prepare(kernel: Kernel, prefix: string, width: number): Gap {
  const encoded = encoder.encode(prefix);
  const { length } = encoded;
  const bytes = new Uint8Array(paddedLength(length + width));
  bytes.set(encoded);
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
  const row = MESSAGE + (offset >> 2) * LANES;
  const [upper, lower] = [kernel.words[row]!, kernel.words[row + LANES]!];
  return {
    row,
    shift: 8 * (offset & 3),
    unused: 8 * (4 - width),
    upper,
    lower,
    spills: rest.length > BLOCK_BYTES,
  };
}
