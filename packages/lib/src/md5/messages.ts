import { threaded } from '@adventkit/core';
import type { Code } from './assembly.js';
import { digestList, Kernel } from './kernel.js';
import { BLOCK_BYTES, INITIAL, LANES, MESSAGE, RESULT } from './layout.js';
import { pad, paddedLength } from './padding.js';

/** A UTF-16 unit takes at most this many bytes of UTF-8. */
const WIDEST = 3;

const encoder = new TextEncoder();
/** Kept between calls, since a search makes hundreds of small ones. */
let scratch = new ArrayBuffer(0);

/** The digest list of any strings, as UTF-8. */
export const digestMessages: (messages: readonly string[], code: Code) => Int32Array = threaded(
  (messages, code) => {
    const kernel = Kernel.of(code);
    const list = digestList(messages.length);
    for (let first = 0; first < messages.length; first += LANES) {
      const { source, ends } = encode(messages.slice(first, first + LANES));
      hashLanes(kernel, source, ends, (lane) => kernel.copyDigest(lane, list, first + lane));
    }
    return list;
  },
);

/** Lays padded messages end to end. `ends` counts blocks. */
function encode(messages: readonly string[]): { source: Int32Array; ends: number[] } {
  const room = messages.reduce((total, message) => total + paddedLength(WIDEST * message.length), 0);
  if (room > scratch.byteLength) scratch = new ArrayBuffer(2 * room);
  const bytes = new Uint8Array(scratch);
  let at = 0;
  const ends = messages.map((message) => {
    const length = encoder.encodeInto(message, bytes.subarray(at)).written;
    pad(bytes, at, length);
    at += paddedLength(length);
    return at / BLOCK_BYTES;
  });
  return { source: new Int32Array(scratch), ends };
}

/** Lanes end at different blocks, so it calls `finish` for each while the kernel holds its digest. */
function hashLanes(kernel: Kernel, source: Int32Array, ends: number[], finish: (lane: number) => void): void {
  const { words } = kernel;
  const starts = [0, ...ends];
  for (let turn = 0, unfinished = ends.length; unfinished > 0; turn++) {
    for (let lane = 0; lane < ends.length; lane++) {
      const block = starts[lane]! + turn;
      if (block >= ends[lane]!) continue;
      for (let row = 0; row < 16; row++) words[MESSAGE + row * LANES + lane] = source[16 * block + row]!;
    }
    kernel.compress(MESSAGE, turn === 0 ? INITIAL : RESULT);
    for (let lane = 0; lane < ends.length; lane++) {
      if (starts[lane]! + turn + 1 !== ends[lane]) continue;
      finish(lane);
      unfinished--;
    }
  }
}
