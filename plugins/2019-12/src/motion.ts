/** One coordinate of each of the four moons. */
export type Axis = [number, number, number, number];

interface State {
  readonly steps: number;
  readonly positions: Axis;
  readonly velocities: Axis;
}

/** Moves the moons from rest, for so many steps or, if asked, until they are all at rest again. */
export function simulate(start: Axis, limit: number, stopsAtRest: boolean = false): State {
  let [a, b, c, d] = start;
  let [va, vb, vc, vd] = [0, 0, 0, 0];
  let steps = 0;
  while (steps < limit) {
    const ab = pull(a, b);
    const ac = pull(a, c);
    const ad = pull(a, d);
    const bc = pull(b, c);
    const bd = pull(b, d);
    const cd = pull(c, d);
    a += va += ab + ac + ad;
    b += vb += bc + bd - ab;
    c += vc += cd - ac - bc;
    d += vd -= ad + bd + cd;
    steps++;
    if (stopsAtRest && (va | vb | vc | vd) === 0) break;
  }
  return { steps, positions: [a, b, c, d], velocities: [va, vb, vc, vd] };
}

/** From a moment of rest the moons retrace their steps, so the first one is the end of a period or its middle. */
export function period(start: Axis, longest: number): number | undefined {
  const { steps, positions, velocities } = simulate(start, longest, true);
  if (velocities.some((velocity) => velocity !== 0)) return undefined;
  return positions.every((position, moon) => position === start[moon]) ? steps : 2 * steps;
}

function pull(on: number, by: number): number {
  return Number(by > on) - Number(by < on);
}
