import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@adventkit/core';
import { calendarFault, decodeText, partsOf, readSourceFile, type Puzzle } from '@adventkit/core/host';
import { digest } from '../../base/digest.js';
import { acceptedFor, isLedger, type Ledger } from './ledger.js';
import { checkFormat, FORMAT, StoredFile } from './stored-file.js';
import { writeWhole } from './write-whole.js';

export interface SavedPage {
  readonly html: string;
  readonly account?: string;
}

const OWN_FILES = '/.gitignore\n/20??/??.txt\n/20??/??.*.txt\n/20??/??.answers.json\n/20??/??.html\n';

function isOccupied(folder: string): boolean {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return names.some((name) => !/^\d{4}([\\/]\d\d\.[\w.]+)?$/.test(name));
}

/** The `inputs/` folder of a workspace: inputs, answers and puzzle pages. */
export class Store {
  constructor(
    private readonly folder: string,
    /** Where the owner of a repository of programs keeps a day's input, or would. */
    private readonly ownersInput: (puzzle: Puzzle) => string | undefined = () => undefined,
  ) {}

  /** The owner's place comes first, unless the input is only here. */
  inputPath(puzzle: Puzzle): string {
    const places = [this.ownersInput(puzzle), this.pathOf(puzzle, 'txt')].filter(
      (path) => path !== undefined,
    );
    return (places.length > 1 && places.find(existsSync)) || places[0]!;
  }

  hasInput(puzzle: Puzzle): boolean {
    return existsSync(this.inputPath(puzzle));
  }

  /** An empty file is only a place for an input. */
  needsDownload(puzzle: Puzzle): boolean {
    return !statSync(this.inputPath(puzzle), { throwIfNoEntry: false })?.size;
  }

  /** The hash of the stored input, if there is one that loads. */
  inputHash(puzzle: Puzzle): string | undefined {
    try {
      return digest(readSourceFile(this.inputPath(puzzle)).bytes);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Makes the folder in which the user can save an input. */
  async makeRoomFor(puzzle: Puzzle): Promise<void> {
    await this.create();
    mkdirSync(dirname(this.inputPath(puzzle)), { recursive: true });
  }

  /** Stores a download byte for byte. A different file in its place is kept, and its new path returned. */
  async saveInput(puzzle: Puzzle, bytes: Uint8Array): Promise<string | undefined> {
    await this.create();
    const old = this.hasInput(puzzle) ? readFileSync(this.inputPath(puzzle)) : undefined;
    let kept: string | undefined;
    if (old?.length && !old.equals(bytes)) {
      kept = this.pathOf(puzzle, `${digest(old).slice(0, 8)}.txt`);
      await writeWhole(kept, old);
    }
    await writeWhole(this.inputPath(puzzle), bytes);
    return kept;
  }

  ledger(puzzle: Puzzle): Ledger {
    return this.ledgerFile(puzzle).read();
  }

  async updateLedger<Value>(puzzle: Puzzle, change: (ledger: Ledger) => Value): Promise<Value> {
    await this.create();
    return this.ledgerFile(puzzle).update(change);
  }

  /** The stars that the site has shown, or one for each accepted answer to the stored input if those are more. */
  stars(puzzle: Puzzle): number {
    const ledger = this.ledger(puzzle);
    const input = this.inputHash(puzzle) ?? ledger.download?.input ?? '';
    return Math.max(
      ledger.stars ?? 0,
      partsOf(puzzle).filter((part) => acceptedFor(ledger, { part, input })).length,
    );
  }

  /** The days that have a ledger. */
  puzzles(): Puzzle[] {
    const years = existsSync(this.folder)
      ? readdirSync(this.folder).filter((name) => /^\d{4}$/.test(name))
      : [];
    return years
      .flatMap((year) =>
        readdirSync(join(this.folder, year))
          .filter((name) => /^\d\d\.answers\.json$/.test(name))
          .map((name) => ({ year: Number(year), day: parseInt(name, 10) })),
      )
      .filter(({ year, day }) => !calendarFault(year, day));
  }

  page(puzzle: Puzzle): SavedPage | undefined {
    const path = this.pathOf(puzzle, 'html');
    if (!existsSync(path)) return undefined;
    const html = decodeText(readFileSync(path));
    const [, format, account] = /^<!-- adventkit format (\d+) account (\w+) -->/.exec(html) ?? [];
    checkFormat(path, format && Number(format));
    return { html, account };
  }

  async savePage(puzzle: Puzzle, { html, account }: SavedPage): Promise<void> {
    await this.create();
    await writeWhole(
      this.pathOf(puzzle, 'html'),
      `<!-- adventkit format ${FORMAT} account ${account} -->\n${html}`,
    );
  }

  /** The folder ignores itself, so that it stays out of git wherever it is made. */
  private async create(): Promise<void> {
    const path = join(this.folder, '.gitignore');
    if (existsSync(path)) return;
    // A repository of programs may have had a folder of this name, with files that its owner commits.
    await writeWhole(path, isOccupied(this.folder) ? OWN_FILES : '*\n');
  }

  private ledgerFile(puzzle: Puzzle): StoredFile<Ledger> {
    return new StoredFile<Ledger>(
      this.pathOf(puzzle, 'answers.json'),
      () => ({ answers: [], guesses: [] }),
      isLedger,
    );
  }

  private pathOf({ year, day }: Puzzle, ending: string): string {
    return join(this.folder, String(year), `${String(day).padStart(2, '0')}.${ending}`);
  }
}
