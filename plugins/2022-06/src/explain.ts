import { working, type Show } from '@adventkit/core';
import Day from './index.js';

function markerEnd(stream: string, show: Show, length: number): number {
  for (let end = length; ; end++) {
    const recent = stream.slice(end - length, end);
    const different = new Set(recent).size;
    show.row({ 'characters read': end, [`the last ${length}`]: recent, different });
    if (different === length) return end;
  }
}

export default working(Day, {
  part1: (stream, show) => markerEnd(stream, show, 4),
  part2: (stream, show) => markerEnd(stream, show, 14),
});
