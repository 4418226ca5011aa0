import { sortBy } from '@adventkit/lib/collections';
import { direction, DIRECTIONS, manhattan, move, point, scale, type Point } from '@adventkit/lib/points';

export type Move = [way: string, length: number];

export interface Crossing {
  readonly distance: number;
  readonly steps: number;
}

/** A straight stretch of wire 0 or 1, with the steps that lead to its start. */
interface Run {
  readonly wire: number;
  readonly start: Point;
  readonly steps: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

const PORT = point(0, 0);

/** Points other than the port that both wires pass, among them the nearest and the soonest. */
export function crossings(first: Move[], second: Move[]): Crossing[] {
  const found: Crossing[] = [];
  /** For each wire, the runs that the sweep has reached and has not yet seen the end of. */
  const open: Run[][] = [[], []];
  for (const a of sortBy([...runsOf(first, 0), ...runsOf(second, 1)], ({ left }) => left)) {
    open[a.wire]!.push(a);
    const others = open[1 - a.wire]!;
    let kept = 0;
    for (const b of others) {
      if (b.right < a.left) continue;
      others[kept++] = b;
      if (b.top > a.bottom || b.bottom < a.top) continue;
      for (const at of candidates(a, b)) {
        const steps = a.steps + manhattan(a.start, at) + b.steps + manhattan(b.start, at);
        if (manhattan(at) > 0) found.push({ distance: manhattan(at), steps });
      }
    }
    while (others.length > kept) others.pop();
  }
  return found;
}

function runsOf(moves: Move[], wire: number): Run[] {
  let end = PORT;
  let total = 0;
  return moves.map(([way, length]) => {
    const [start, steps] = [end, total];
    end = move(start, scale(direction(way), length));
    total += length;
    const [left, right] = [Math.min(start.x, end.x), Math.max(start.x, end.x)];
    const [top, bottom] = [Math.min(start.y, end.y), Math.max(start.y, end.y)];
    return { wire, start, steps, left, right, top, bottom };
  });
}

function candidates(a: Run, b: Run): Point[] {
  const low = point(Math.max(a.left, b.left), Math.max(a.top, b.top));
  const high = point(Math.min(a.right, b.right), Math.min(a.bottom, b.bottom));
  if (manhattan(low, high) === 0) return [low];
  const nearest = ({ x, y }: Point): Point =>
    point(Math.min(Math.max(x, low.x), high.x), Math.min(Math.max(y, low.y), high.y));
  return [low, high, ...[PORT, ...DIRECTIONS].map(nearest)];
}
