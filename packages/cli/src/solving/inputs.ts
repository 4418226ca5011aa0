import { resolve } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import {
  Fault,
  MissingInput,
  readSourceFile,
  readSourceStream,
  type Puzzle,
  type Source,
} from '@adventkit/core/host';
import { displayPath } from '../base/display-path.js';
import { Downloads } from '../services/site/downloads.js';
import { Store } from '../services/store/store.js';
import type { NamedSource } from './runnable.js';

/** An input with the name that reports give it. It is read when first needed, and only once. */
export interface DayInput {
  readonly name: string;
  /** Its file, unless it is standard input. */
  readonly path?: string;
  load(): Promise<Source>;
}

@injectable()
export class Inputs {
  constructor(
    @inject(Store) private readonly store: Store,
    @inject(Downloads) private readonly downloads: Downloads,
  ) {}

  /** The file of `--input`, standard input for `-`, or else the day's stored input, which it may fetch. */
  of(puzzle: Puzzle, { file, mayFetch }: { file?: string; mayFetch?: boolean } = {}): DayInput {
    const { store } = this;
    const read = async (): Promise<Source> => {
      if (file === '-') return readSourceStream(process.stdin);
      if (file !== undefined) return readSourceFile(file);
      if (mayFetch) await this.downloads.fetchMissing(puzzle);
      if (store.hasInput(puzzle)) return readSourceFile(store.inputPath(puzzle));
      const command = `aoc fetch ${puzzle.year} ${puzzle.day}`;
      throw new MissingInput(`the input is missing. Save it here, run \`${command}\`, or give --input FILE`);
    };
    let source: Promise<Source> | undefined;
    const name = file === '-' ? 'standard input' : (file ?? displayPath(store.inputPath(puzzle)));
    const path = file === '-' ? undefined : resolve(file ?? store.inputPath(puzzle));
    return { name, path, load: () => (source ??= read()) };
  }
}

/** Loads an input for a command that cannot go on without it. */
export async function loadOrFail(input: DayInput): Promise<NamedSource> {
  try {
    return { name: input.name, path: input.path, source: await input.load() };
  } catch (error) {
    throw error instanceof Fault ? new Fault(`${input.name}: ${error.message}`) : error;
  }
}
