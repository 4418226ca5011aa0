import type { Colour } from '@adventkit/core';
import { pictureOf, type Picture } from '@adventkit/core/host';
import { blue, bold, cyan, dim, green, magenta, oneLine, red, yellow } from '../../base/text/style.js';

const SPEEDS = [1, 2, 5, 10, 20, 40, 80];
const HALF_BLOCKS = ' ▀▄█';
const PAINTS: Record<Colour, (text: string) => string> = {
  red,
  green,
  yellow,
  blue,
  magenta,
  cyan,
  grey: dim,
};

/** Where a viewer is in some frames, and what each key does to that. */
export class Playback {
  isPaused = false;
  private index = 0;
  private speed = SPEEDS.indexOf(20);
  private scroll = 0;

  constructor(private readonly frames: readonly string[]) {}

  get delayMs(): number {
    return 1000 / SPEEDS[this.speed]!;
  }

  tick(): void {
    this.step(1);
    this.isPaused = this.index === this.frames.length - 1;
  }

  press(key: string): void {
    if (key === 'space') {
      if (this.index === this.frames.length - 1) this.index = 0;
      this.isPaused = !this.isPaused;
    } else if (key === 'left' || key === 'right') {
      this.isPaused = true;
      this.step(key === 'left' ? -1 : 1);
    } else if (key === 'up' || key === 'down') this.scroll += key === 'up' ? -5 : 5;
    else if ('+=-'.includes(key)) this.speed = clamp(this.speed + (key === '-' ? -1 : 1), SPEEDS.length - 1);
  }

  /** What to show on a screen of this size. A frame that is too tall is drawn two rows to a line. */
  lines(columns: number, rows: number): string[] {
    const picture = pictureOf(this.frames[this.index]!);
    const caption = picture.caption ? [bold(oneLine(picture.caption).slice(0, columns))] : [];
    const room = rows - 1 - caption.length;
    const cropped = { ...picture, rows: picture.rows.map((row) => oneLine(row).slice(0, columns)) };
    const drawn = picture.rows.length <= room ? coloured(cropped) : halved(cropped);
    const hidden = Math.max(drawn.length - room, 0);
    this.scroll = clamp(this.scroll, hidden);
    const state = `${this.index + 1}/${this.frames.length}  ${this.isPaused ? 'paused' : `${SPEEDS[this.speed]}/s`}`;
    const keys = `space pause · ← → step · + - speed${hidden > 0 ? ' · ↑ ↓ scroll' : ''} · q quit`;
    return [
      ...drawn.slice(this.scroll, this.scroll + room),
      ...caption,
      dim(`${state}  ${keys}`.slice(0, columns - 1)),
    ];
  }

  private step(by: number): void {
    this.index = clamp(this.index + by, this.frames.length - 1);
  }
}

/** The whole of a frame, with its caption. */
export function stillOf(frame: string): string {
  const picture = pictureOf(frame);
  return [...coloured(picture), ...(picture.caption ? [picture.caption] : [])].join('\n');
}

function coloured({ rows, colours }: Picture): string[] {
  return rows.map((row) => row.replace(/(.)\1*/g, (run, mark: string) => painted(run, colours.get(mark))));
}

/** A block has the colour of its upper cell, if that has one. */
function halved({ rows, colours }: Picture): string[] {
  const isLit = (mark: string): boolean => !' .'.includes(mark);
  return Array.from({ length: Math.ceil(rows.length / 2) }, (_, line) => {
    const [upper, lower] = [rows[2 * line]!, rows[2 * line + 1] ?? ''];
    return Array.from({ length: Math.max(upper.length, lower.length) }, (_, x) => {
      const [above, below] = [upper[x] ?? ' ', lower[x] ?? ' '];
      const block = HALF_BLOCKS[Number(isLit(above)) + 2 * Number(isLit(below))]!;
      return painted(block, colours.get(above) ?? colours.get(below));
    }).join('');
  });
}

function painted(text: string, colour: Colour | undefined): string {
  return colour ? PAINTS[colour](text) : text;
}

function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, 0), most);
}
