import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { TILE } from './jigsaw.js';
import { MONSTER, sightings } from './monsters.js';
import { indexIn, viewsOf } from './view.js';

const INNER = TILE - 2;
/** Neighbouring tiles share an edge. */
const PITCH = TILE - 1;

/**
 * From 3 by 3 tiles, the fewest that hold a monster, to the real 12 by 12, near which ten bits run out of edges. No edge
 * is a palindrome or fits a wrong tile. Monsters do not overlap, show one way up only, and may touch the border.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(12, Math.sqrt(Math.min(scale, 1)), 3);
  const sea = drawSea(random, side * INNER);
  let sheet: string[][] | undefined;
  while (!sheet) sheet = drawEdges(random, side);
  const skipEdges = (at: number): number => at + Math.floor(at / INNER) + 1;
  for (const [at, pixel] of sea.entries()) {
    sheet[skipEdges(Math.floor(at / (side * INNER)))]![skipEdges(at % (side * INNER))] = '.#'[pixel]!;
  }

  const tiles = random.sample(range(1009, 4000), side * side).map((id, at) => {
    const [left, top] = [(at % side) * PITCH, Math.floor(at / side) * PITCH];
    const pixels = sheet.slice(top, top + TILE).flatMap((row) => row.slice(left, left + TILE));
    const view = random.pick(viewsOf(TILE));
    return [
      `Tile ${id}:`,
      ...times(TILE, (y) => times(TILE, (x) => pixels[indexIn(view, x, y)]).join('')),
    ].join('\n');
  });
  return random.shuffle(tiles).join('\n\n');
}

function drawSea(random: Random, width: number): Uint8Array {
  for (;;) {
    const sea = Uint8Array.from({ length: width * width }, () => Number(random.chance(0.22)));
    const lanes = random.sample(range(Math.floor(width / MONSTER.height)), Math.ceil(width ** 2 / 400));
    for (const lane of lanes) {
      const left = random.int(0, width - MONSTER.width);
      for (const { x, y } of MONSTER.cells) sea[(lane * MONSTER.height + y) * width + left + x] = 1;
    }
    const found = sightings(sea);
    if (found.length === 1 && found[0]!.monsters === lanes.length) return sea;
  }
}

/** A sheet with a lattice of edges that all differ, or nothing if its corners leave too few. */
function drawEdges(random: Random, side: number): string[][] | undefined {
  const sheet = times(side * PITCH + 1, () => [...random.text(side * PITCH + 1, '.#')]);
  const reversed = (edge: string): string => [...edge].reverse().join('');
  const edges = times(2 ** TILE, (bits) => times(TILE, (at) => '.#'[(bits >> at) & 1]).join(''));
  const free = new Set(random.shuffle(edges.filter((edge) => edge !== reversed(edge))));
  for (const line of range(0, sheet.length, PITCH)) {
    for (const from of range(0, sheet.length - 1, PITCH)) {
      for (const isRow of [true, false]) {
        const cells = times(TILE, (at) => (isRow ? { y: line, x: from + at } : { y: from + at, x: line }));
        const old = cells.map(({ x, y }) => sheet[y]![x]);
        const edge = [...free].find((other) => other[0] === old[0] && other[PITCH] === old[PITCH]);
        if (!edge) return undefined;
        free.delete(edge);
        free.delete(reversed(edge));
        cells.forEach(({ x, y }, at) => (sheet[y]![x] = edge[at]!));
      }
    }
  }
  return sheet;
}
