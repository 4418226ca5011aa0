import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';

const [FOREST, PATH] = [code('#'), code('.')];

/**
 * As in a real input, a square lattice of junctions that lacks two corners, joined by winding trails with no dead end.
 * Every tile beside a junction is a slope, down or right. The lattice is 6 by 6 at most, since the search is exponential.
 */
export function generate(random: Random, scale: number): string {
  const count = Math.min(scaled(6, scale ** 0.2, 3), 6);
  // Trails turn only at odd coordinates.
  const gap = 2 * scaled(11.5, Math.sqrt(scale), 3);
  const margin = 2 * Math.floor(gap / 4.5) + 1;
  const last = margin + gap * (count - 1);
  // At scale 1 this makes the side 141, as on a real map.
  const tail = 2 * Math.ceil(gap / 6);
  const side = last + tail + 2;
  const map = FlatGrid.blank(side, side, '#');
  const { cells, stride } = map;
  const dig = (x: number, y: number, step: number, length: number): void => {
    for (const i of range(length + 1)) cells[map.indexOf(x, y) + i * step] = PATH;
  };

  const lines = range(margin, last + 1, gap);
  for (const line of lines) {
    dig(margin, line, 1, last - margin);
    dig(line, margin, stride, last - margin);
  }
  dig(1, 0, stride, margin);
  dig(1, margin, 1, margin - 1);
  dig(last, last, stride, tail);
  dig(last, side - 2, 1, tail);
  dig(side - 2, side - 2, stride, 1);
  for (const junction of lines.flatMap((x) => lines.map((y) => map.indexOf(x, y)))) {
    const ways = map.steps.filter((step) => cells[junction + step] === PATH);
    if (ways.length > 2)
      for (const step of ways) cells[junction + step] = code(Math.abs(step) === 1 ? '>' : 'v');
  }
  wind(random, map);
  return map.toString();
}

/** Again and again, pushes a link between two turning points sideways into the forest, which adds four steps. */
function wind(random: Random, map: FlatGrid): void {
  const { cells, stride, width } = map;
  const isInner = (at: number): boolean => [map.x(at), map.y(at)].every((n) => n > 0 && n < width - 1);
  const links = map.findAll('.').filter((at) => isInner(at) && (map.x(at) + map.y(at)) % 2 === 1);
  for (let tries = Math.round(width ** 2 * Math.min(3, width / 100)); tries > 0; tries--) {
    const link = random.pick(links);
    const [along, across] = map.x(link) % 2 === 0 ? [1, stride] : [stride, 1];
    const out = random.pick([-across, across]);
    const moved = link + 2 * out;
    const turns = [moved - along, moved + along];
    if (cells[link] !== PATH || !isInner(moved) || turns.some((at) => cells[at] !== FOREST)) continue;
    const added = [moved, link + out - along, link + out + along];
    for (const at of [...added, ...turns]) cells[at] = PATH;
    cells[link] = FOREST;
    links.push(...added);
  }
}
