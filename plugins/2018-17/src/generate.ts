import { scaled, type Random } from '@adventkit/core';
import { SPRING_X, type Vein } from './ground.js';

/**
 * Cups with uneven rims and closed boxes, as little as one tile apart, and some inside larger cups. The first is under
 * the spring, a few rows down. Streams part and meet again, and may spill past the outermost clay.
 */
export function generate(random: Random, scale: number): string {
  const depth = Math.min(scaled(1800, scale ** 0.7, 22), 1950);
  const reach = Math.min(scaled(100, Math.sqrt(scale), 10), 400);
  const largest = Math.min(reach, 27);
  const plots: Vein[] = [];
  const lines: string[] = [];
  const build = ({ left, right, top, bottom }: Vein, isClosed: boolean): void => {
    const rim = (): number => (isClosed ? top : top + random.int(0, Math.min(2, bottom - top - 1)));
    lines.push(
      `x=${left}, y=${rim()}..${bottom}`,
      `x=${right}, y=${rim()}..${bottom}`,
      `y=${bottom}, x=${left}..${right}`,
    );
    if (isClosed) lines.push(`y=${top}, x=${left}..${right}`);
    else if (right - left >= 6 && bottom - top >= 5 && random.chance(0.6)) {
      const [x, y] = [random.int(left + 2, right - 4), random.int(top + 1, bottom - 4)];
      build(
        { left: x, right: random.int(x + 2, right - 2), top: y, bottom: random.int(y + 2, bottom - 2) },
        random.chance(0.5),
      );
    }
  };

  const highest = random.int(4, 7);
  for (let tries = 0; tries < (depth * reach) / 350 + 12; tries++) {
    const [width, height] = [random.int(2, largest), random.int(2, largest)];
    const left =
      tries === 0 ? SPRING_X - random.int(1, width - 1) : SPRING_X + random.int(-reach, reach - width);
    const top = tries === 0 ? highest : random.int(highest, depth - height);
    const plot = { left, right: left + width, top, bottom: top + height };
    if (!plots.every((other) => isApart(plot, other))) continue;
    plots.push(plot);
    build(plot, tries > 0 && random.chance(0.1));
  }
  // In real inputs no water spreads above the highest clay, so one wall of the first cup is made the highest.
  const wall = random.int(0, 1);
  lines[wall] = lines[wall]!.replace(/y=\d+/, `y=${highest - 1}`);
  return random.shuffle(lines).join('\n');
}

/** The veins still make cups and boxes: each floor ends in two walls, and each wall ends in a floor. */
export function allowsCut(text: string): boolean {
  const veins = (pattern: RegExp): string[][] =>
    Array.from(text.matchAll(pattern), (found) => found.slice(1));
  const walls = veins(/x=(\d+), y=(\d+)\.\.(\d+)/g).map(([x, ...ys]) => ys.map((y) => `${x},${y}`));
  const floorEnds = veins(/y=(\d+), x=(\d+)\.\.(\d+)/g).flatMap(([y, ...xs]) => xs.map((x) => `${x},${y}`));
  const wallEnds = walls.flat();
  return (
    floorEnds.every((end) => wallEnds.includes(end)) && walls.every(([, foot]) => floorEnds.includes(foot!))
  );
}

function isApart(a: Vein, b: Vein): boolean {
  return a.left > b.right + 1 || b.left > a.right + 1 || a.top > b.bottom + 1 || b.top > a.bottom + 1;
}
