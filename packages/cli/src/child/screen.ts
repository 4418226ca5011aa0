import { Screen, type Frame } from '@adventkit/core';
import { textOfFrame } from '@adventkit/core/host';
import { reply } from './channel.js';
import { FRAMES_KEPT } from './protocol.js';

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
