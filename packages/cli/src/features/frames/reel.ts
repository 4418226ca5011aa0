import { FRAMES_KEPT, type SolverEvent } from '../../child/protocol.js';

/** The frames of one run, evenly thinned as the day goes on, and always with the last. */
export class Reel {
  private kept: { index: number; text: string }[] = [];
  private isEnded = false;

  get frames(): string[] {
    return this.kept.map(({ text }) => text);
  }

  readonly take = (event: SolverEvent): void => {
    if (event.type === 'outcome') this.isEnded = true;
    if (event.type !== 'frame') return;
    // Each part counts its frames anew, and those of earlier parts are thinned only by the limit below.
    if (this.isEnded) this.kept = this.kept.map(({ text }) => ({ index: 0, text }));
    this.isEnded = false;
    this.kept = this.kept.filter(({ index }) => index % event.stride === 0);
    if (this.kept.length >= 2 * FRAMES_KEPT) this.kept = this.kept.filter((_, place) => place % 2 === 0);
    this.kept.push(event);
  };
}
