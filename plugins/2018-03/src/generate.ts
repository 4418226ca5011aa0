import { scaled, type Random } from '@adventkit/core';
import { overlaps, shift, size, type Interval } from '@adventkit/lib/ranges';

type Claim = [across: Interval, down: Interval];

/** Claims within 1,000 inches, of which just one is intact, though another touches its edge. Three share an inch. */
export function generate(random: Random, scale: number): string {
  const side = Math.min(scaled(1000, Math.sqrt(scale) / (scale < 0.05 ? 3 : 1), 16), 1000);
  const longest = Math.min(Math.floor(side / 4), 29);
  const around = (inch: number): Interval => {
    const length = random.int(Math.ceil(longest / 3), longest);
    const first = Math.min(Math.max(inch - random.int(0, length - 1), 0), side - length);
    return { first, last: first + length - 1 };
  };
  const anywhere = (): number => random.int(0, side - 1);

  const intact: Claim = [around(random.int(0, side >> 2)), around(anywhere())];
  const beside: Claim = [shift(intact[0], size(intact[0])), intact[1]];
  const claims = [intact, beside];
  const addAt = (x: number, y: number): void => {
    const claim: Claim = [around(x), around(y)];
    if (overlaps(claim[0], intact[0]) && overlaps(claim[1], intact[1]))
      claim[0] = shift(claim[0], x - claim[0].first);
    claims.push(claim);
  };
  addAt(beside[0].last, beside[1].first);
  addAt(beside[0].last, beside[1].first);
  while (claims.length < scaled(1300, scale, 6)) {
    const [x, y] = [anywhere(), anywhere()];
    if (x >= intact[0].first - longest && x <= intact[0].last && Math.abs(y - intact[1].first) < 2 * longest)
      continue;
    addAt(x, y);
    addAt(x, y);
  }
  return random
    .shuffle(claims)
    .map(([across, down], i) => `#${i + 1} @ ${across.first},${down.first}: ${size(across)}x${size(down)}`)
    .join('\n');
}
