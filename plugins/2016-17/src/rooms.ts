export interface Walk {
  /** The passcode, and then the path. */
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

const LAST = 3;

export function isAtVault({ x, y }: Walk): boolean {
  return x === LAST && y === LAST;
}

/** The walks that are one step longer, given the digest of each. */
export function advance(walks: readonly Walk[], digests: readonly string[]): Walk[] {
  const longer: Walk[] = [];
  walks.forEach(({ text, x, y }, index) => {
    const doors = digests[index]!;
    if (y > 0 && doors[0]! > 'a') longer.push({ text: `${text}U`, x, y: y - 1 });
    if (y < LAST && doors[1]! > 'a') longer.push({ text: `${text}D`, x, y: y + 1 });
    if (x > 0 && doors[2]! > 'a') longer.push({ text: `${text}L`, x: x - 1, y });
    if (x < LAST && doors[3]! > 'a') longer.push({ text: `${text}R`, x: x + 1, y });
  });
  return longer;
}
