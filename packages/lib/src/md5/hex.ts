const HEX_CODES = new TextEncoder().encode('0123456789abcdef');
const DIGEST_LENGTH = 32;
const decoder = new TextDecoder();

/** Each digest of a list in lower-case hex. `Buffer` could spell it, but would cost the runner a new process. */
export function hexOf(list: Int32Array): string[] {
  const bytes = new Uint8Array(list.buffer);
  const codes = new Uint8Array(2 * bytes.length);
  for (let at = 0; at < bytes.length; at++) {
    codes[2 * at] = HEX_CODES[bytes[at]! >> 4]!;
    codes[2 * at + 1] = HEX_CODES[bytes[at]! & 15]!;
  }
  const hex = decoder.decode(codes);
  const digests: string[] = [];
  for (let at = 0; at < hex.length; at += DIGEST_LENGTH) digests.push(hex.slice(at, at + DIGEST_LENGTH));
  return digests;
}
