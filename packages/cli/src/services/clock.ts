export class Clock {
  now(): number {
    return Date.now();
  }

  /** Waits in short steps, which stay true to the wall clock when the machine sleeps in between. */
  async sleepUntil(time: number, onTick?: (leftMs: number) => void): Promise<void> {
    for (let left; (left = time - this.now()) > 0;) {
      onTick?.(left);
      await new Promise((resolve) => setTimeout(resolve, Math.min(left, 250)));
    }
  }
}
