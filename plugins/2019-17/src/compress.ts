const NAMES = 'ABC';
const LONGEST_LINE = 20;
const MOST_CALLS = 10;

/**
 * The main routine and the three functions for a route of `L`, `R` and `F`. Functions that start at a turn are
 * quick to find and suit real routes. Failing that, one may start anywhere, even within a straight stretch.
 */
export function compress(route: string): string[] | undefined {
  return cut(route, (at) => route[at] !== 'F') ?? cut(route, () => true);
}

function cut(route: string, mayStartAt: (at: number) => boolean): string[] | undefined {
  const search = (at: number, calls: string[], functions: string[]): string[] | undefined => {
    if (at === route.length) {
      // The robot wants all three, even if one is never called.
      return [calls.join(), ...Array.from(NAMES, (_, index) => spell(functions[index] ?? 'L'))];
    }
    if (calls.length === MOST_CALLS) return undefined;
    for (const [index, moves] of functions.entries()) {
      const found =
        route.startsWith(moves, at) && search(at + moves.length, [...calls, NAMES[index]!], functions);
      if (found) return found;
    }
    if (functions.length === NAMES.length) return undefined;
    for (let end = at + 1; end <= route.length; end++) {
      if (!mayStartAt(end)) continue;
      const moves = route.slice(at, end);
      if (spell(moves).length > LONGEST_LINE) break;
      const found = search(end, [...calls, NAMES[functions.length]!], [...functions, moves]);
      if (found) return found;
    }
    return undefined;
  };
  return search(0, [], []);
}

function spell(moves: string): string {
  return moves
    .match(/F+|./g)!
    .map((move) => (move.startsWith('F') ? move.length : move))
    .join();
}
