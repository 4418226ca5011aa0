export type Verdict = 'right' | 'too-high' | 'too-low' | 'wrong';

export function integerIn(answer: string): bigint | undefined {
  return /^-?\d+$/.test(answer) ? BigInt(answer) : undefined;
}

/** What the site would say to an answer. */
export function verdictOn(given: string, right: string): Verdict {
  if (given === right) return 'right';
  const [a, b] = [integerIn(given), integerIn(right)];
  if (a === undefined || b === undefined || a === b) return 'wrong';
  return a > b ? 'too-high' : 'too-low';
}
