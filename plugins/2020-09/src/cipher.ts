import { max, min } from '@adventkit/lib/collections';

/** The first number that is not the sum of two different values among those just before it. */
export function findInvalid(numbers: number[], preamble: number): number | undefined {
  return numbers.find((number, at) => {
    if (at < preamble) return false;
    for (let a = at - preamble; a < at; a++) {
      const wanted = number - numbers[a]!;
      if (wanted === numbers[a]) continue;
      for (let b = a + 1; b < at; b++) if (numbers[b] === wanted) return false;
    }
    return true;
  });
}

/** The least plus the greatest number of each run of two or more with this sum. */
export function weaknesses(numbers: number[], total: number): number[] {
  const found: number[] = [];
  let first = 0;
  let missing = total;
  numbers.forEach((number, last) => {
    missing -= number;
    while (missing < 0) missing += numbers[first++]!;
    if (missing > 0 || first >= last) return;
    const run = numbers.slice(first, last + 1);
    found.push(min(run) + max(run));
  });
  return found;
}
