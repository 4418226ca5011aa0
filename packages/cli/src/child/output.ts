import type { Writable } from 'node:stream';
import { format } from 'node:util';
import { Log, Pool, Progress, Screen, type Replacement } from '@adventkit/core';
import { reply } from './channel.js';

const PROGRESS_INTERVAL_MS = 50;
const CHUNK = 65_536;

/** Sends all that `console` and the standard streams print through the channel, in order with the answers. */
export function captureOutput(): void {
  let stream: Writable | undefined;
  const get = (): Writable =>
    (stream ??= new (process.getBuiltinModule('node:stream').Writable)({
      write(chunk: Buffer, _encoding, done): void {
        print(chunk.toString());
        done();
      },
    }));
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { get });
}

export function print(text: string): void {
  for (let at = 0; at < text.length; at += CHUNK) reply({ type: 'output', text: text.slice(at, at + CHUNK) });
}

/** The CLI's versions of core's services. A quiet day's `Log` says nothing. */
export function hostServices(pool: Pool, options: { screen?: Screen; isQuiet?: boolean }): Replacement[] {
  return [
    [Log, options.isQuiet ? new Log() : new ChannelLog()],
    [Progress, new ChannelProgress()],
    [Pool, pool],
    [Screen, options.screen ?? new Screen()],
  ];
}

class ChannelLog extends Log {
  override info(...values: unknown[]): void {
    print(`${format(...values)}\n`);
  }
}

class ChannelProgress extends Progress {
  private sentAt = Date.now();

  override update(done: number, total: number): void {
    if (Date.now() - this.sentAt < PROGRESS_INTERVAL_MS) return;
    this.sentAt = Date.now();
    reply({ type: 'progress', done: Number(done), total: Number(total) });
  }
}
