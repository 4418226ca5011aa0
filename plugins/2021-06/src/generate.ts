import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Timers from 1 to 5, most often 1, as in real inputs. */
export function generate(random: Random, scale: number): string {
  return times(scaled(300, scale, 3), () => random.pick('11112345')).join();
}
