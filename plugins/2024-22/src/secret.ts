export const BITS = 24;
export const STEPS = 2000;
export const MASK = 2 ** BITS - 1;

export function nextSecret(secret: number): number {
  secret = (secret ^ (secret << 6)) & MASK;
  secret ^= secret >> 5;
  return (secret ^ (secret << 11)) & MASK;
}
