import type { Frame } from './frame.js';

/** Shows a day at work. `aoc run --show` plays the frames, and `--record` writes them. Otherwise it does nothing. */
export class Screen {
  /** Give a function for a frame that takes time to draw: it is called only if the frame is kept. `styled` adds a caption and colours. */
  show(_frame: Frame | (() => Frame)): void {}
}
