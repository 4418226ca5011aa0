import { dim, oneLine } from '../../base/text/style.js';

const SPEEDS = [1, 2, 5, 10, 20, 40, 80];
const HALF_BLOCKS = ' ▀▄█';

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
    const whole = this.frames[this.index]!.split('\n');
    const picture = whole.length < rows ? whole : halved(whole);
    const hidden = Math.max(picture.length - (rows - 1), 0);
    this.scroll = clamp(this.scroll, hidden);
    const state = `${this.index + 1}/${this.frames.length}  ${this.isPaused ? 'paused' : `${SPEEDS[this.speed]}/s`}`;
    const keys = `space pause · ← → step · + - speed${hidden > 0 ? ' · ↑ ↓ scroll' : ''} · q quit`;
    const visibleRows = picture
      .slice(this.scroll, this.scroll + rows - 1)
      .map((row) => oneLine(row).slice(0, columns));
    return [...visibleRows, dim(`${state}  ${keys}`.slice(0, columns - 1))];
  }

  private step(by: number): void {
    this.index = clamp(this.index + by, this.frames.length - 1);
  }
}

function halved(rows: readonly string[]): string[] {
  const isLit = (y: number, x: number): number => Number(!' .'.includes(rows[y]?.[x] ?? ' '));
  return Array.from({ length: Math.ceil(rows.length / 2) }, (_, line) => {
    const length = Math.max(rows[2 * line]!.length, rows[2 * line + 1]?.length ?? 0);
    return Array.from(
      { length },
      (_, x) => HALF_BLOCKS[isLit(2 * line, x) + 2 * isLit(2 * line + 1, x)],
    ).join('');
  });
}

function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, 0), most);
}
