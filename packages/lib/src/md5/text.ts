// Between text and bytes without `Buffer`, since a day that uses one of Node's globals costs the runner a new process.

const HEX_CODES = Uint8Array.from('0123456789abcdef', (digit) => digit.charCodeAt(0));
const DIGEST_LENGTH = 32;
/** Few enough to be the arguments of one call, as hex. */
const BYTES_AT_ONCE = 4096;

/** Each digest of a list in lower-case hex. */
export function hexOf(list: Int32Array): string[] {
  const bytes = new Uint8Array(list.buffer);
  const digests: string[] = [];
  for (let from = 0; from < bytes.length; from += BYTES_AT_ONCE) {
    const codes = hexCodesOf(bytes.subarray(from, from + BYTES_AT_ONCE));
    const hex = String.fromCharCode(...codes);
    for (let at = 0; at < hex.length; at += DIGEST_LENGTH) digests.push(hex.slice(at, at + DIGEST_LENGTH));
  }
  return digests;
}

function hexCodesOf(bytes: Uint8Array): number[] {
  const codes = new Array<number>(2 * bytes.length);
  for (let at = 0; at < bytes.length; at++) {
    codes[2 * at] = HEX_CODES[bytes[at]! >> 4]!;
    codes[2 * at + 1] = HEX_CODES[bytes[at]! & 15]!;
  }
  return codes;
}

/** A short text's UTF-8. Half a surrogate pair becomes the replacement character. */
export function utf8Of(text: string): number[] {
  const bytes = encodeURIComponent(text.replace(/[\ud800-\udfff]/gu, '\ufffd')).match(/%..|./g) ?? [];
  return bytes.map((byte) => (byte.length > 1 ? parseInt(byte.slice(1), 16) : byte.charCodeAt(0)));
}
