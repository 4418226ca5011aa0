import { Screen, type Frame } from '@adventkit/core';
import { reply } from './channel.js';
import { FRAMES_KEPT } from './protocol.js';

/** A frame is cropped to this many rows and columns. */
const LARGEST = 300;

/**
 * Sends frames to the CLI. After each `FRAMES_KEPT` it sends only every other of those that it would have, so a
 * day may show any number, and most are never drawn.
 */
export class ChannelScreen extends Screen {
  /** The time spent here, which is not the day's. */
  spentNs = 0;
  private shown = 0;
  private stride = 1;
  private unsent: Frame | (() => Frame) | undefined;

  override show(frame: Frame | (() => Frame)): void {
    this.unsent = frame;
    if (this.shown === this.stride * FRAMES_KEPT) this.stride *= 2;
    if (this.shown++ % this.stride === 0) this.flush();
  }

  /** Sends the last frame, which is the one that people look at longest. */
  flush(): void {
    const frame = this.unsent;
    if (frame === undefined) return;
    this.unsent = undefined;
    const start = process.hrtime.bigint();
    const text = textOfFrame(typeof frame === 'function' ? (frame as () => Frame)() : frame);
    reply({ type: 'frame', index: this.shown - 1, stride: this.stride, text });
    this.spentNs += Number(process.hrtime.bigint() - start);
  }
}

function textOfFrame(frame: Frame): string {
  const isPoints =
    typeof frame === 'object' &&
    Symbol.iterator in frame &&
    (Array.isArray(frame) || frame.toString === Object.prototype.toString);
  if (isPoints) return drawPoints([...(frame as Iterable<{ x: number; y: number }>)]);
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- It has a toString of its own.
  return String(frame)
    .split('\n', LARGEST)
    .map((row) => row.slice(0, LARGEST))
    .join('\n');
}

/** The origin stays in the corner where it can, so that the picture does not jump between frames. */
function drawPoints(points: readonly { x: number; y: number }[]): string {
  const start = (axis: 'x' | 'y'): number => {
    const least = points.reduce((min, point) => Math.min(min, point[axis]), Infinity);
    return least >= 0 && points.every((point) => point[axis] < LARGEST) ? 0 : least;
  };
  const [left, top] = [start('x'), start('y')];
  const rows: string[][] = [];
  for (const { x, y } of points)
    if (x - left < LARGEST && y - top < LARGEST) (rows[y - top] ??= [])[x - left] = '#';
  return Array.from(rows, (row = []) => Array.from(row, (cell = ' ') => cell).join('')).join('\n');
}
