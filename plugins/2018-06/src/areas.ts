import { bounds, type Point } from '@adventkit/lib/points';

const TIED = -1;

/** The size of each area that is finite. */
export function finiteAreas(places: Point[]): number[] {
  const { min, width, height } = bounds(places);
  const distances = new Int32Array(width * height).fill(width + height);
  const owners = new Int32Array(width * height).fill(TIED);
  places.forEach(({ x, y }, owner) => {
    const at = (y - min.y) * width + x - min.x;
    owners[at] = distances[at] === 0 ? TIED : owner;
    distances[at] = 0;
  });
  const sweep = (start: number, step: number, length: number): void => {
    for (let from = start, to = start + step, left = length - 1; left > 0; left--, from = to, to += step) {
      const distance = distances[from]! + 1;
      if (distance < distances[to]!) {
        distances[to] = distance;
        owners[to] = owners[from]!;
      } else if (distance === distances[to] && owners[to] !== owners[from]) owners[to] = TIED;
    }
  };
  for (const x of new Set(places.map((place) => place.x - min.x))) {
    sweep(x, width, height);
    sweep((height - 1) * width + x, -width, height);
  }

  const areas = places.map(() => 0);
  for (let y = 0; y < height; y++) {
    sweep(y * width, 1, width);
    sweep(y * width + width - 1, -1, width);
    for (let x = 0; x < width; x++) {
      const owner = owners[y * width + x]!;
      if (owner !== TIED)
        areas[owner]! += x === 0 || y === 0 || x === width - 1 || y === height - 1 ? Infinity : 1;
    }
  }
  return areas.filter((area) => area > 0 && area < Infinity);
}
