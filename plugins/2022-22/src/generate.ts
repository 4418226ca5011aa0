import { Input, scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { cubeWrap } from './cube.js';
import { readMap, walk, type Instruction } from './walk.js';

const NET = [' ##', ' #', '##', '#'];
const SIDE = 50;

/**
 * The net of real inputs, with faces of 50, which most solutions build in. A short path meets fewer walls, so it still
 * crosses many edges. Half the time, the last move crosses one that turns the walker.
 */
export function generate(random: Random, scale: number): string {
  const walls = Math.min(0.02 + 0.08 * scale, 0.1);
  const tiles = (): string => times(SIDE, () => (random.chance(walls) ? '#' : '.')).join('');
  const rows = NET.flatMap((faces) =>
    times(SIDE, () => faces.replace(/./g, (face) => (face === '#' ? tiles() : ' '.repeat(SIDE)))),
  );
  const drawing = rows.join('\n').replace(/\S/, '.');

  const map = readMap(Input.from(drawing));
  const wrap = cubeWrap(map)!;
  const path: Instruction[] = [random.int(1, SIDE)];
  const moves = scaled(2000, scale ** (scale < 1 ? 0.5 : 1), 50);
  const endsOverEdge = random.chance(0.5);
  let pose = walk(map, path, wrap);
  for (let made = 1; made < 2 * moves; made++) {
    const [turn, steps] = [random.pick(['L', 'R'] as const), random.int(1, SIDE)];
    path.push(turn, steps);
    const turned = walk(map, [turn], wrap, pose);
    pose = walk(map, [steps], wrap, turned);
    if (made >= moves && (!endsOverEdge || pose.facing !== turned.facing)) break;
  }
  return `${drawing}\n\n${path.join('')}`;
}
