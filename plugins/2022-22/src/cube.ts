import type { FlatGrid } from '@adventkit/lib/grid';
import { DIRECTIONS, point3, samePoint3, scale3, type Point3 } from '@adventkit/lib/points';
import { VOID, type Wrap } from './walk.js';

/** A face's top left tile on the map, the way that it looks out in space, and the way that each facing points there. */
interface Face {
  readonly x: number;
  readonly y: number;
  readonly outward: Point3;
  readonly ways: Point3[];
}

/** Undefined unless the map is a net of a cube. */
export function cubeWrap(map: FlatGrid): Wrap | undefined {
  const side = Math.sqrt(map.count('.#') / 6);
  const faces = Number.isInteger(side) ? fold(map, side) : [];
  if (faces.length !== 6) return undefined;

  return (at, facing) => {
    const [x, y] = [map.x(at), map.y(at)];
    const from = faces.find((face) => x >= face.x && x < face.x + side && y >= face.y && y < face.y + side)!;
    const to = faces.find(({ outward }) => samePoint3(outward, from.ways[facing]!))!;
    const turned = to.ways.findIndex((way) => samePoint3(way, opposite(from.outward)));
    // Seen from outside, the walker is as far from the face's left side after the step as before it.
    const [last, across, down] = [side - 1, x - from.x, y - from.y];
    const offset = [across, down, last - across, last - down][facing]!;
    const [toX, toY] = [[offset, 0, last - offset, last][turned]!, [last, offset, 0, last - offset][turned]!];
    return { at: map.indexOf(to.x + toX, to.y + toY), facing: turned };
  };
}

/** The whole faces that join the first, without any that would fold onto another. */
function fold(map: FlatGrid, side: number): Face[] {
  const isFace = (x: number, y: number): boolean => {
    if (!map.has(x, y) || !map.has(x + side - 1, y + side - 1)) return false;
    for (let row = y; row < y + side; row++) {
      if (map.cells.subarray(map.indexOf(x, row), map.indexOf(x + side, row)).includes(VOID)) return false;
    }
    return true;
  };
  const corner = map.pointAt(map.cells.findIndex((cell) => cell !== VOID));
  if (!isFace(corner.x, corner.y)) return [];

  const flat = DIRECTIONS.map(({ x, y }) => point3(x, y, 0));
  const faces: Face[] = [{ ...corner, outward: point3(0, 0, 1), ways: flat }];
  for (const face of faces) {
    DIRECTIONS.forEach((step, facing) => {
      const [x, y] = [face.x + side * step.x, face.y + side * step.y];
      const outward = face.ways[facing]!;
      const isKnown = (other: Face): boolean =>
        samePoint3(other.outward, outward) || (other.x === x && other.y === y);
      if (faces.some(isKnown) || !isFace(x, y)) return;
      const ways = face.ways.with(facing, opposite(face.outward)).with((facing + 2) % 4, face.outward);
      faces.push({ x, y, outward, ways });
    });
  }
  return faces;
}

function opposite(way: Point3): Point3 {
  return scale3(way, -1);
}
