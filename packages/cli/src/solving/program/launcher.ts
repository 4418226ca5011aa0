import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Fault, type Part } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { shellWord } from '../../base/shell-word.js';
import { TOOL_ROOT } from '../../base/tool.js';
import type { Tracing } from '../../child/trace/protocol.js';
import type { Control } from '../../services/control.js';
import { CHECK_OPTIONS, checkedBuild } from '../../services/programs/checked-build.js';
import { isFile } from '../../services/programs/file-pattern.js';
import type { Project } from '../../services/programs/language.js';
import { codeOf, languageOf, usualCommands, type Code } from '../../services/programs/languages.js';
import type { Literal } from '../../services/programs/literals.js';
import { dateValues, fillCommand, fillPath, type Values } from '../../services/programs/placeholders.js';
import { runBuild, type ProgramBuilds } from '../../services/programs/program-builds.js';
import { cwdOf, type ProgramDay } from '../../services/programs/program-days.js';
import { programEnvironment, withTracers } from '../../services/programs/program-environment.js';
import { sourcesOf } from '../../services/programs/program-sources.js';
import type { Scratch } from '../../services/programs/scratch.js';
import { runInShell, type Finished, type Launch } from '../../services/programs/shell.js';
import { Staging, type Placed } from './staging.js';

/** An input as a program gets it. */
export interface Given {
  readonly bytes: Uint8Array;
  /** A file of the user's that has these very bytes, and that the program may be pointed at. */
  readonly path?: string;
  /** The program is to report its calls and variables, if its language has a tracer. */
  readonly traced?: Tracing;
  /** The program is to be built for this run with its compiler's checks. */
  readonly isChecked?: boolean;
}

export interface LaunchOptions {
  /** It never touches the user's own input, not even by writing to it. */
  readonly sparesInputs?: boolean;
  /** It runs in a scratch copy whatever its way, and these files are not there. */
  readonly hidden?: readonly string[];
  /** It gets the input by one route only, for finding out which route it takes. */
  readonly isProbe?: boolean;
}

const IN_PLACE: Placed = (path) => path;

/** Builds and starts one process of a program: the whole of it, or the file or the command of one part. */
export class Launcher {
  readonly code: Code | undefined;
  readonly cwd: string;
  private readonly command: string;
  private readonly build: string | undefined;
  private readonly values: Values;
  private readonly project: Project | undefined;
  private readonly environments = new Map<string, NodeJS.ProcessEnv>();
  private readonly staging: Staging;
  private built?: Promise<void>;

  constructor(
    private readonly day: ProgramDay,
    /** The one part that it answers, if each part is a run of its own. */
    readonly part: Part | undefined,
    private readonly builds: ProgramBuilds,
    private readonly scratch: Scratch,
    private readonly options: LaunchOptions,
  ) {
    const { program } = day;
    const file = (part && program.partFiles?.[part]) ?? program.file;
    this.code = file === undefined ? undefined : codeOf(program.root, file);
    this.project = this.code && languageOf(this.code.file)?.project?.(this.code);
    this.cwd = cwdOf(program, day, file);
    this.values = { ...dateValues(day), part: part && String(part) };

    const usual = program.with === undefined && this.code ? usualCommands(this.code)[0] : undefined;
    const usualWith = usual && (program.build ? '{out}' : usual.with!) + (program.reads ? '' : ' {}');
    this.command = program.with ?? usualWith ?? unknownLanguage(file!);
    this.build = program.build ?? usual?.build;
    this.staging = new Staging(program, this.code, this.cwd, this.opens);
  }

  /** The files at which it may open its input, if it opens a fixed name. */
  get opens(): string[] {
    const { reads } = this.day.program;
    const values = { ...this.values, dir: this.code && dirname(this.code.file) };
    return reads === undefined ? [] : fillPath(reads, values).map((name) => resolve(this.cwd, name));
  }

  /** The one of those that exists. */
  get opened(): string | undefined {
    return this.opens.find(isFile);
  }

  /** The value in its source that is replaced by each input, if it has its input there. */
  get literal(): Literal | undefined {
    return this.day.program.literal;
  }

  get takesPath(): boolean {
    return this.command.includes('{}');
  }

  /** A build that names its own product would put the checked program in the place of the user's. */
  get canBeChecked(): boolean {
    return !!this.build?.includes('{out}') && checkedBuild(this.build) !== undefined;
  }

  /** Its command for a report, without the paths that say nothing to its owner. */
  get shownCommand(): string {
    const command = [this.build, this.command.replace(/ \{\}$/, '')].filter(Boolean).join(' && ');
    return fillCommand(command, {
      ...this.valuesFrom(this.cwd, IN_PLACE),
      cache: undefined,
      aocrunner: undefined,
    });
  }

  prepare(control: Pick<Control, 'signal'>): Promise<void> {
    // What the compiler would put in may be missing. Each input then gets a build of its own.
    if (!this.build || (this.staging.hasInputInside && (this.options.hidden || !this.opened)))
      return Promise.resolve();
    const sources = (): string[] => [
      ...sourcesOf(this.day.program),
      ...(this.staging.hasInputInside ? this.opens : []),
    ];
    const inRoot: Placed = (path) => (path === this.cwd ? this.day.program.root : path);
    return (this.built ??= this.builds.ensure(
      this.out,
      this.launchOf(this.build, this.lacksStartFolder ? inRoot : IN_PLACE, {}),
      sources(),
      control,
    ));
  }

  async run(given: Given, control: Control, onOutput?: Launch['onOutput']): Promise<Finished> {
    await this.prepare(control);
    const { sparesInputs, hidden, isProbe } = this.options;
    const isSpared = sparesInputs || hidden !== undefined || given.isChecked || this.lacksStartFolder;
    const isThere = (path: string): boolean => isFile(path) && readFileSync(path).equals(given.bytes);
    const { opens } = this;
    const ready = isSpared ? undefined : opens.length > 0 ? opens.find(isThere) : given.path;

    const start = async (input: string, placed: Placed, values: Values = {}): Promise<Finished> => {
      const isOtherwiseGiven = this.takesPath || this.staging.isNeeded;
      const launch = this.launchOf(this.command, placed, { ...values, '': input });
      const stdinFile = isProbe && isOtherwiseGiven ? undefined : input;
      // Its errors name the user's own files, and not their copies.
      const { root } = this.day.program;
      const passOn: Launch['onOutput'] =
        onOutput && ((chunk, stream) => onOutput(replaced(chunk, placed(root), root), stream));
      const usual = given.isChecked ? { ...launch.env, ...CHECK_OPTIONS } : launch.env;
      const env = given.traced ? withTracers(usual, placed(root), given.traced) : usual;
      const finished = await runInShell({ ...launch, env, stdinFile, onOutput: passOn }, control);
      if (finished.missing && this.build) this.builds.forget(this.out);
      return { ...finished, stderr: finished.stderr.replaceAll(placed(root), () => root) };
    };
    if (ready) return start(ready, IN_PLACE);

    return this.scratch.lend(async (place) => {
      // The last run may have put anything in the input's place.
      rmSync(place.input, { force: true, recursive: true });
      writeFileSync(place.input, given.bytes);
      const placed =
        this.staging.isNeeded || hidden ? this.staging.into(place, given.bytes, hidden) : IN_PLACE;
      if (!this.build || !(this.staging.hasInputInside || given.isChecked)) return start(place.input, placed);
      // Cargo goes by files' times, so in a shared cache it would take a build with another input inside for this one.
      const own = { out: place.out, cache: `${place.out}-cache` };
      await runBuild(
        this.launchOf(given.isChecked ? checkedBuild(this.build)! : this.build, placed, own),
        control,
      );
      return start(place.input, placed, own);
    });
  }

  /** Its command with this input, as the user can type it in the current folder. It has none if it opens a fixed name. */
  commandFor(file: string): string | undefined {
    // A build's product would not follow the fix that its owner makes next, and a script of adventkit's is not for typing.
    const isIndirect = this.build !== undefined || this.command.includes(join(TOOL_ROOT, 'dist'));
    if (this.staging.isNeeded || this.cwd !== process.cwd() || isIndirect) return undefined;
    const { command } = this.launchOf(this.command, IN_PLACE, { '': file });
    if (this.takesPath) return command;
    return `${/[;&|\n]/.test(command) ? `(${command})` : command} < ${shellWord(file)}`;
  }

  /** Whether it runs in a folder that its owner's editor would make, and that so exists only in a scratch copy. */
  private get lacksStartFolder(): boolean {
    const { code, cwd } = this;
    return !existsSync(cwd) && !!code && cwd === languageOf(code.file)?.startFolder?.(code);
  }

  /** Days whose build is the same command, as with one binary for all, share its product. */
  private get out(): string {
    const { root } = this.day.program;
    const recipe = fillCommand(this.build ?? '', this.valuesFrom(root, IN_PLACE));
    const isAnywhere = /\{(file|dir|project)\}/.test(this.build ?? '');
    return this.builds.outOf(root, `${isAnywhere ? '' : this.cwd}\n${recipe}`);
  }

  private launchOf(command: string, placed: Placed, more: Values): Launch {
    const cwd = placed(this.cwd);
    const values = { ...this.valuesFrom(cwd, placed), out: this.out, ...more };
    if (!this.environments.has(cwd))
      this.environments.set(cwd, { ...programEnvironment(this.code, placed), PWD: cwd });
    return { command: fillCommand(command, values), cwd, env: this.environments.get(cwd)! };
  }

  /** Paths are given from the folder in which it runs, as its owner would type them. */
  private valuesFrom(cwd: string, placed: Placed): Values {
    const { code } = this;
    const { project, main } = this.project ?? {};
    const from = (path: string | undefined, isExplicit = true): string | undefined => {
      const below = path && relative(cwd, placed(path));
      if (below === undefined || isAbsolute(below) || below.startsWith('..')) return below;
      return below === '' ? '.' : isExplicit || below.startsWith('-') ? `.${sep}${below}` : below;
    };
    return {
      ...this.values,
      file: from(code?.file, this.command.startsWith('{file}')),
      dir: from(code && dirname(code.file)),
      project: from(project),
      main,
      cache: join(this.builds.cacheOf(this.day.program.root), 'shared'),
      aocrunner: join(TOOL_ROOT, 'dist', 'aocrunner.cjs'),
    };
  }
}

/** It works on bytes, since a chunk may end within a character. */
function replaced(chunk: Buffer, old: string, text: string): Buffer {
  const at = old === text ? -1 : chunk.indexOf(old);
  if (at < 0) return chunk;
  const rest = replaced(chunk.subarray(at + Buffer.byteLength(old)), old, text);
  return Buffer.concat([chunk.subarray(0, at), Buffer.from(text), rest]);
}

function unknownLanguage(file: string): never {
  const kind = extname(file) ? `${extname(file)} files` : 'a file with no extension or #! line';
  throw new Fault(
    `${displayPath(file)}: there is no usual command for ${kind}. Give one with --with, or as "with" in adventkit.json`,
  );
}
