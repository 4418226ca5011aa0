import { times } from '@adventkit/lib/collections';
import { code } from '@adventkit/lib/grid';
import { indexIn, viewsOf, type View } from './view.js';

export const TILE = 10;
const INNER = TILE - 2;
const ROUGH = code('#');
/** A real input takes one try for each tile. */
const MOST_TRIES = 5_000_000;

export interface Tile {
  readonly id: number;
  readonly pixels: string;
}

/** A tile one way up. Its edges are bits, read rightwards or downwards. */
export interface Pose {
  readonly tile: Tile;
  readonly view: View;
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** The layouts that start from one corner, row by row, and at most two. It is `undefined` if the search is too long. */
export function assemble(tiles: Tile[], side: number): Pose[][] | undefined {
  const poses = posesOf(tiles);
  // Some pose has each edge on its left, read either way.
  const byLeft = times(2 ** TILE, (): Pose[] => []);
  const byTop = times(2 ** TILE, (): Pose[] => []);
  for (const pose of poses) {
    byLeft[pose.left]!.push(pose);
    byTop[pose.top]!.push(pose);
  }
  const isOuter = (edge: number, tile: Tile): boolean => byLeft[edge]!.every((pose) => pose.tile === tile);
  const isCorner = ({ tile, top, left }: Pose): boolean => isOuter(top, tile) && isOuter(left, tile);
  const corner = poses.find(isCorner);
  if (!corner) return [];

  const layout: Pose[] = [];
  const used = new Set<Tile>();
  const candidates = (at: number): Pose[] => {
    const [x, y] = [at % side, Math.floor(at / side)];
    return (x > 0 ? byLeft[layout[at - 1]!.right]! : byTop[layout[at - side]!.bottom]!).filter(
      ({ tile, top, bottom, left, right }) =>
        !used.has(tile) &&
        (y === 0 ? isOuter(top, tile) : top === layout[at - side]!.bottom) &&
        (x > 0 || isOuter(left, tile)) &&
        (x < side - 1 || isOuter(right, tile)) &&
        (y < side - 1 || isOuter(bottom, tile)),
    );
  };

  const layouts: Pose[][] = [];
  const untried = [[corner]];
  for (let tries = 0; untried.length > 0 && layouts.length < 2; tries++) {
    if (tries > MOST_TRIES) return undefined;
    if (layout.length === untried.length) used.delete(layout.pop()!.tile);
    const pose = untried.at(-1)!.pop();
    if (!pose) {
      untried.pop();
      continue;
    }
    layout.push(pose);
    used.add(pose.tile);
    if (layout.length < tiles.length) {
      untried.push(candidates(layout.length));
      continue;
    }
    // Comparing two pictures costs about a try for each tile.
    tries += tiles.length;
    if (!layouts.some((other) => looksAlike(layout, other, side))) layouts.push([...layout]);
  }
  return layouts;
}

/** The picture without the tiles' borders, row by row, with 1 for rough water. */
export function imageOf(layout: Pose[], side: number): Uint8Array {
  const width = side * INNER;
  const image = new Uint8Array(width * width);
  layout.forEach(({ tile, view }, at) => {
    const origin = (Math.floor(at / side) * width + (at % side)) * INNER;
    for (let y = 0; y < INNER; y++) {
      for (let x = 0; x < INNER; x++) {
        image[origin + y * width + x] = Number(tile.pixels.charCodeAt(indexIn(view, x + 1, y + 1)) === ROUGH);
      }
    }
  });
  return image;
}

function looksAlike(one: Pose[], other: Pose[], side: number): boolean {
  const image = imageOf(one, side);
  return imageOf(other, side).every((cell, at) => cell === image[at]);
}

/** Each edge of a view is the top of some view, so a tile has only eight to read. */
function posesOf(tiles: Tile[]): Pose[] {
  const views = viewsOf(TILE);
  const topped = (first: number, step: number): number =>
    views.findIndex(({ origin, right }) => origin === first && right === step);
  const bottoms = views.map((view) => topped(indexIn(view, 0, TILE - 1), view.right));
  const lefts = views.map((view) => topped(view.origin, view.down));
  const rights = views.map((view) => topped(indexIn(view, TILE - 1, 0), view.down));
  const poses: Pose[] = [];
  for (const tile of tiles) {
    const tops = views.map((view) => edgeOf(tile, view.origin, view.right));
    views.forEach((view, i) => {
      poses.push({
        tile,
        view,
        top: tops[i]!,
        bottom: tops[bottoms[i]!]!,
        left: tops[lefts[i]!]!,
        right: tops[rights[i]!]!,
      });
    });
  }
  return poses;
}

function edgeOf({ pixels }: Tile, first: number, step: number): number {
  let bits = 0;
  for (let at = 0; at < TILE; at++) bits = 2 * bits + Number(pixels.charCodeAt(first + at * step) === ROUGH);
  return bits;
}
