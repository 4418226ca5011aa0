import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { MASK, nextSecret, STEPS } from './secret.js';

const MOST_PLANTED = 16;

/**
 * Different secrets of up to 24 bits. A few buyers share a run of prices that ends in 9, as their very first or very
 * last changes, so in a small input the best sequence needs both ends.
 */
export function generate(random: Random, scale: number): string {
  const length = scaled(2000, scale, 4);
  const secrets = new Set<number>();
  const anySecret = (): number => random.int(100_000, MASK);

  let model = anySecret();
  while (!pricesFrom(model).endsWith('9')) model = anySecret();
  const run = pricesFrom(model);
  for (let buyer = 0; buyer < Math.min(length, MOST_PLANTED); buyer++) {
    const secret = nextWithRun(anySecret(), run);
    secrets.add(buyer % 2 === 0 ? secret : rewind(secret, STEPS - 4));
  }
  while (secrets.size < length) secrets.add(anySecret());
  return random.shuffle(secrets).join('\n');
}

function pricesFrom(secret: number): string {
  return [secret % 10, ...times(4, () => (secret = nextSecret(secret)) % 10)].join('');
}

/** The secrets form one cycle, so a run that exists is always met. */
function nextWithRun(secret: number, run: string): number {
  const wanted = Number(run);
  const recent = [0, 0, 0, 0, 0];
  for (let step = 0, prices = 0; ; step++, secret = nextSecret(secret)) {
    recent[step % 5] = secret;
    prices = (prices * 10 + (secret % 10)) % 100_000;
    if (step >= 4 && prices === wanted) return recent[(step + 1) % 5]!;
  }
}

function rewind(secret: number, steps: number): number {
  for (let step = 0; step < steps; step++) {
    secret = (secret ^ (secret << 11) ^ (secret << 22)) & MASK;
    secret ^= (secret >> 5) ^ (secret >> 10) ^ (secret >> 15) ^ (secret >> 20);
    secret = (secret ^ (secret << 6) ^ (secret << 12) ^ (secret << 18)) & MASK;
  }
  return secret;
}
