/** Text, anything that prints as text, such as a grid, or the places to light. */
export type Frame = string | Iterable<{ readonly x: number; readonly y: number }> | { toString(): string };

/** Shows a day at work. `aoc run --show` plays the frames, and `--record` writes them. Otherwise it does nothing. */
export class Screen {
  /** Give a function for a frame that takes time to draw: it is called only if the frame is kept. */
  show(_frame: Frame | (() => Frame)): void {}
}
