/** The puzzle's HASH, from 0 to 255. */
export function hash(text: string): number {
  let value = 0;
  for (let at = 0; at < text.length; at++) value = ((value + text.charCodeAt(at)) * 17) & 255;
  return value;
}
