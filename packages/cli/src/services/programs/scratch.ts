import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { ScratchCopy } from './scratch-copy.js';

/** Room for one run of a program. */
export interface Place {
  /** A path at which the run may keep its input. */
  readonly input: string;
  /** A path for what is built for this run alone. */
  readonly out: string;
  copyOf(top: string): ScratchCopy;
}

/** Temporary folders for programs. They hold real inputs, so they go when the command ends, also by a signal. */
export class Scratch {
  private folder?: string;
  private readonly free: Place[] = [];
  private count = 0;

  /** Runs at the same time each have a place of their own. */
  async lend<Value>(use: (place: Place) => Promise<Value>): Promise<Value> {
    const place = this.free.pop() ?? this.make();
    try {
      return await use(place);
    } finally {
      this.free.push(place);
    }
  }

  private make(): Place {
    const scratch = (this.folder ??= makeFolder());
    const folder = join(scratch, String(++this.count));
    // A program that opens `../../input.txt` must not find the input by chance.
    const given = join(folder, 'given');
    mkdirSync(given, { recursive: true });
    const copies = new Map<string, ScratchCopy>();
    return {
      input: join(given, 'input.txt'),
      out: join(folder, 'program'),
      copyOf(top) {
        // It keeps the repository's name, which some programs read their year or day from.
        const path = join(folder, `copy${copies.size}`, top.split(/[\\/]/).at(-1)!);
        if (!copies.has(top)) copies.set(top, new ScratchCopy(top, path, scratch));
        return copies.get(top)!;
      },
    };
  }
}

function makeFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'adventkit-')));
  onExit(() => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      // Windows keeps a file that a dying process still has open, and the system's own clean-up will take it.
    }
  });
  return folder;
}
