import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { partsOf, type Part, type Plugin } from '@adventkit/core/host';
import { shellWord } from '../../../base/shell-word.js';
import { indent } from '../../../base/text/table.js';
import type { Control } from '../../../services/solver/solver-process.js';
import type { Result } from '../../../solving/result.js';
import type { NamedSource } from '../../../solving/variants.js';
import type { Contender } from '../contender.js';
import { mirror } from './mirror.js';
import { readOutput, type OutputReading } from './output.js';
import { runInShell, type Finished } from './shell.js';

export interface ProgramOptions {
  readonly command: string;
  /** The fixed name under which it opens its input. */
  readonly reads?: string;
  readonly part?: Part;
  /** It will be given other inputs even if it is right on this one. */
  readonly hunts?: boolean;
}

/** Where one run takes place. Runs at the same time each have their own. */
interface Berth {
  readonly cwd: string;
  readonly input: string;
}

const PLACEHOLDER = /"\{\}"|'\{\}'|\{\}/g;
const SHOWN_LINES = 15;

/** A user's program, in any language. The input reaches it only as a file. */
export class Program implements Contender {
  readonly name = 'yours';
  readonly answersForFailure = false;
  /** How its output on the whole input was read. */
  reading: OutputReading | undefined;
  private readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), 'adventkit-')));
  private readonly free: Berth[] = [];
  private berths = 0;

  constructor(
    private readonly key: Pick<Plugin, 'year' | 'day' | 'title'>,
    private readonly options: ProgramOptions,
    /** The reference's answers on the whole input. */
    private readonly models: ReadonlyMap<Part, string>,
  ) {
    process.on('exit', () => rmSync(this.scratch, { recursive: true, force: true }));
    // A search listens for Ctrl-C itself. Outside one, the scratch folder must still go.
    process.on('SIGINT', () => process.listenerCount('SIGINT') === 1 && process.exit(130));
  }

  async run({ name, source }: NamedSource, parts: readonly Part[], control: Control): Promise<Result[]> {
    const { year, day, title } = this.key;
    const label = { year, day, variant: this.name, title, input: name };
    const { stdout, stderr, failure, timedOut } = await this.execute(source.bytes, control);
    const reading = failure ? undefined : readOutput(stdout, this.models, partsOf(this.key).length);
    this.reading ??= reading;
    const shapeOf = ({ layout, answers }: OutputReading): string => [layout, ...answers.keys()].join();

    if (!reading || shapeOf(reading) !== shapeOf(this.reading!)) {
      const message = failure ? `${failure}${tail(stderr || stdout)}` : unreadable(stdout, stderr);
      return parts.map((part) => ({
        ...label,
        part,
        status: timedOut ? 'timeout' : 'error',
        error: { message },
      }));
    }
    return parts.map((part): Result => {
      const answer = reading.answers.get(part)?.answer;
      return answer === undefined
        ? { ...label, part, status: 'skipped', note: 'not printed' }
        : { ...label, part, status: 'solved', answer };
    });
  }

  commandFor(file: string): string {
    const { command, reads, part } = this.options;
    if (reads !== undefined) {
      const flags = [
        '--with',
        command,
        '--reads',
        reads,
        ...(part ? ['--part', `${part}`] : []),
        '--input',
        file,
        '--reveal',
      ];
      return `aoc compare ${this.key.year} ${this.key.day} ${flags.map(shellWord).join(' ')}`;
    }
    if (command.includes('{}')) return withPath(command, file);
    return `${/[;&|\n]/.test(command) ? `(${command})` : command} < ${shellWord(file)}`;
  }

  private async execute(bytes: Uint8Array, control: Control): Promise<Finished> {
    const berth = this.free.pop() ?? this.makeBerth();
    const { command } = this.options;
    try {
      // The last run may have put anything in the input's place.
      rmSync(berth.input, { force: true });
      writeFileSync(berth.input, bytes.length > 0 ? Buffer.concat([bytes, Buffer.from('\n')]) : '');
      const stdinFile = command.includes('{}') ? undefined : berth.input;
      return await runInShell(withPath(command, berth.input), { cwd: berth.cwd, stdinFile }, control);
    } finally {
      this.free.push(berth);
    }
  }

  private makeBerth(): Berth {
    const folder = join(this.scratch, String(++this.berths));
    mkdirSync(folder);
    const { reads } = this.options;
    return reads === undefined
      ? { cwd: process.cwd(), input: join(folder, 'input.txt') }
      : mirror(process.cwd(), reads, folder);
  }
}

function withPath(command: string, path: string): string {
  return command.replace(PLACEHOLDER, () => shellWord(path));
}

function unreadable(stdout: string, stderr: string): string {
  const how = 'Print each answer at the end of a line that names its part, as in "Part 1: 35"';
  if (stdout.trim() === '') return `printed nothing on standard output. ${how}${tail(stderr)}`;
  return `printed nothing that reads as an answer to this puzzle. ${how}. It printed${tail(stdout)}`;
}

function tail(output: string): string {
  const lines = output.trimEnd().split('\n');
  const shown = lines
    .slice(-SHOWN_LINES)
    .map((line) => (line.length > 200 ? `${line.slice(0, 200)}…` : line));
  return output.trim() === ''
    ? ''
    : `:\n${indent([...(lines.length > SHOWN_LINES ? ['…'] : []), ...shown].join('\n'), 4)}`;
}
