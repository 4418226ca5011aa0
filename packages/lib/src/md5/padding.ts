import { BLOCK_BYTES } from './layout.js';

/** A message's length in bytes once it has its end mark and its bit count, which fill whole blocks. */
export function paddedLength(length: number): number {
  return Math.ceil((length + 9) / BLOCK_BYTES) * BLOCK_BYTES;
}

/** Pads the message of this length that starts at `start`. */
export function pad(bytes: Uint8Array, start: number, length: number): void {
  const end = start + paddedLength(length);
  bytes[start + length] = 0x80;
  for (let at = start + length + 1; at < end; at++) bytes[at] = 0;
  for (let at = end - 8, bits = 8 * length; bits > 0; bits = Math.floor(bits / 256)) bytes[at++] = bits;
}
