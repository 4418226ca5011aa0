export class Clock {
  /** How far the site's clock is ahead of this machine's, once that has been measured. */
  siteLeadMs = 0;

  now(): number {
    return Date.now();
  }

  siteNow(): number {
    return this.now() + this.siteLeadMs;
  }

  /** Waits in short steps, which stay true to the wall clock when the machine sleeps in between. */
  async sleepUntil(time: number, onTick?: (leftMs: number) => void): Promise<void> {
    for (let left; (left = time - this.now()) > 0;) {
      onTick?.(left);
      await new Promise((resolve) => setTimeout(resolve, Math.min(left, 250)));
    }
  }
}
