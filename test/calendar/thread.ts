import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Plugin } from '@adventkit/core/host';
import type { Findings, Mode } from './checks.js';

const HANG_MS = 120_000;
/** The peer is slow, and has a limit of its own below this. */
const LONG_HANG_MS = 300_000;

/** Checks one day after another. A day that hangs or crashes is named with its input, and the next gets a new thread. */
export class Thread {
  private worker?: Worker;

  async check(plugin: Plugin, mode: Mode): Promise<Findings> {
    const resourceLimits = { stackSizeMb: 60, maxOldGenerationSizeMb: 2048 };
    const worker = (this.worker ??= new Worker(new URL(import.meta.url), { resourceLimits }));
    const hang = new AbortController();
    const timer = setTimeout(() => hang.abort(), mode === 'long' ? LONG_HANG_MS : HANG_MS);
    let trying = 'loading';
    try {
      worker.postMessage({ plugin, mode });
      for await (const [message] of on(worker, 'message', { signal: hang.signal })) {
        if (message.faults) return message;
        trying = message.trying;
        timer.refresh();
      }
      return { faults: [`its thread ended on ${trying}`] };
    } catch (error) {
      await this.close();
      const fault = hang.signal.aborted
        ? `hangs on ${trying}`
        : `crashes on ${trying}: ${(error as Error).stack}`;
      return { faults: [fault] };
    } finally {
      clearTimeout(timer);
    }
  }

  async close() {
    await this.worker?.terminate();
    this.worker = undefined;
  }
}
