import { isAbsolute, join, posix, relative } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { Fault, labelOf, type Puzzle } from '@adventkit/core/host';
import { displayPath } from '../../../base/display-path.js';
import { dim, green, red } from '../../../base/text/style.js';
import { UsageError } from '../../../base/usage-error.js';
import { Catalogue } from '../../../services/catalogue.js';
import { findFiles } from '../../../services/programs/file-pattern.js';
import { codeOf, EXTENSIONS, usesAocrunner } from '../../../services/programs/languages.js';
import { programDays, type ProgramDay } from '../../../services/programs/program-days.js';
import { PROGRAMS_FILE, writeEntries, type Entry } from '../../../services/programs/programs-file.js';
import { slashed } from '../../../services/programs/tree.js';
import { Terminal } from '../../../services/terminal.js';
import { Workspace } from '../../../services/workspace.js';
import { AocrunnerImport, aocrunnerRecords } from './aocrunner.js';
import type { Arrival } from './arrival.js';
import { entriesFor } from './entries.js';
import { ModuleImport } from './module-import.js';
import { guessPatterns, yearInName } from './pattern-guess.js';
import { lastLineOf, ProgramImport } from './program-import.js';

/** The pattern and the flags, with their paths as the user gave them: from the current folder. */
export interface ImportRequest extends Partial<Entry> {
  readonly timeoutSeconds?: number;
}

type Row = Arrival & { readonly day: Puzzle };

const MODULE_SECONDS = 60;
/** A program that takes longer is imported all the same, and is not checked. */
const PROGRAM_SECONDS = 10;
const MARKS = { agrees: green('✓'), differs: red('✗'), failed: red('✗'), unchecked: dim('–') };

/** `aoc import`. */
@injectable()
export class Import {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(ModuleImport) private readonly modules: ModuleImport,
    @inject(ProgramImport) private readonly programs: ProgramImport,
    @inject(AocrunnerImport) private readonly aocrunner: AocrunnerImport,
    @inject(Workspace) private readonly workspace: Workspace,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It says whether it took a day, and no day is known to be wrong. */
  async run(request: ImportRequest): Promise<boolean> {
    const { terminal } = this;
    const rows: Row[] = [];
    for (const entry of this.entriesToTry(request)) {
      if (request.file === undefined) terminal.print(`Found ${entry.file}`);
      rows.push(...(await this.bring(entry, rows, request.timeoutSeconds)));
    }

    const failed = rows.filter(({ status }) => status === 'failed');
    if (failed.length === rows.length)
      throw new Fault(
        `no day was imported, and nothing was written. ${labelOf(failed[0]!.day)} ${failed[0]!.text}`,
      );
    const differing = rows
      .filter(({ status }) => status === 'differs' || status === 'failed')
      .map(({ day }) => labelOf(day));
    if (differing.length > 0) {
      terminal.print(`\nThese do not agree with the shipped day, or do not run: ${differing.join(', ')}`);
      terminal.print(`\`aoc run ${differing[0]}\` and \`aoc compare ${differing[0]} --shrink\` show why.`);
    }
    return differing.length === 0;
  }

  private entriesToTry({ timeoutSeconds: _, ...request }: ImportRequest): Entry[] {
    const { root } = this.workspace;
    const fromRoot = (path: string | undefined): string | undefined =>
      path === undefined || path.startsWith('{dir}')
        ? path
        : posix.normalize(
            slashed(isAbsolute(path) ? relative(root, path) : join(relative(root, process.cwd()), path)),
          );
    const given = { ...request, cwd: fromRoot(request.cwd), inputs: fromRoot(request.inputs) };
    const year = request.year ?? aocrunnerRecords(root)?.year;
    if (given.inputs && !given.inputs.includes('{dir}') && findFiles(given.inputs, root).length === 0)
      throw new Fault(`no file matches ${request.inputs}. Correct --inputs, or leave it out`);

    if (request.file !== undefined) {
      const entry = {
        ...given,
        file: fromRoot(request.file)!,
        year: request.file.includes('{year}') ? request.year : year,
      };
      if (!entry.file.includes('{year}') && !year)
        throw new UsageError('the pattern has no {year}. Give --year');
      const { days, broken } = programDays(root, [entry]);
      if (days.length + broken.length > 0) return [entry];
      throw new Fault(`no file matches ${request.file}. Give the pattern in quotes, from the current folder`);
    }

    const guesses = guessPatterns(root, year ?? yearInName(root));
    if (guesses.length === 0) {
      throw new Fault(
        `no solutions were found in ${root}. It looked for files with a day's number in their path, and one of the endings ${EXTENSIONS.join(' ')}. Give their pattern, as in \`aoc import "{year}/day{day}.py"\``,
      );
    }
    const undated = guesses.find(({ file, year }) => !file.includes('{year}') && !year);
    if (undated === guesses[0])
      throw new UsageError(
        `the days seem to be ${undated!.file}, which does not tell their year. Give --year`,
      );
    return guesses
      .filter(({ file, year }) => year ?? file.includes('{year}'))
      .map((guess) => ({ ...given, ...guess, year: guess.year ?? request.year }));
  }

  /** Imports the days of one pattern, and prints how each fared. */
  private async bring(given: Entry, done: readonly Row[], timeoutSeconds?: number): Promise<Row[]> {
    const { workspace, terminal } = this;
    const all = programDays(workspace.root, [given]);
    const isNew = (day: Partial<Puzzle>): boolean =>
      !done.some((row) => row.day.year === day.year && row.day.day === day.day);
    const isEarlier = (entry: Entry): boolean =>
      entry.file === given.file && entry.variant === given.variant && entry.year === given.year;
    const hasWay = (given.with ?? given.build ?? given.cwd ?? given.reads ?? given.prints) !== undefined;
    const control = { timeoutSeconds: timeoutSeconds ?? PROGRAM_SECONDS };
    const earlier = hasWay ? [] : workspace.entries.filter(isEarlier);

    const rows: Row[] = all.broken
      .filter(isNew)
      .map((day) => ({ day: day as Puzzle, status: 'failed', text: day.cause }));
    const programs: ProgramDay[] = [];
    for (const day of all.days.filter(isNew)) {
      terminal.status(`Importing ${labelOf(day)}…`);
      const worksAsProgram = async (): Promise<boolean> =>
        (await this.programs.check([day], given, earlier, control))[0]!.status === 'agrees';
      const isPlain = !hasWay && !given.variant && !day.program.partFiles;
      const arrival =
        isPlain &&
        (await this.modules.bring(day, given.inputs, worksAsProgram, {
          timeoutSeconds: timeoutSeconds ?? MODULE_SECONDS,
        }));
      if (arrival) rows.push({ day, ...arrival });
      else programs.push(day);
    }
    if (programs.length > 0 && workspace.kind === 'repository')
      throw new Fault('adventkit’s own repository holds no programs. Run this in your repository');

    const findings = await this.programs.check(programs, given, earlier, control);
    const entries = findings.some(({ status }) => status !== 'failed') ? entriesFor(given, findings) : [];
    const hasPlugins = rows.some(({ status }) => status !== 'failed');
    if (entries.length > 0 || (hasPlugins && !workspace.isInitialised)) {
      await writeEntries(workspace.root, [
        ...workspace.entries.filter((entry) => !isEarlier(entry)),
        ...entries,
      ]);
      this.catalogue.forget();
    }
    for (const finding of findings) {
      const [day] = programDays(workspace.root, entries, finding.day).days.filter(
        ({ year }) => year === finding.day.year,
      );
      const isAocrunner = day && finding.way && usesAocrunner(codeOf(workspace.root, day.program.file!));
      rows.push({
        ...finding,
        text: finding.text + (isAocrunner ? await this.aocrunner.bring(day, control) : ''),
      });
    }

    rows.sort((a, b) => a.day.year - b.day.year || a.day.day - b.day.day);
    for (const { day, status, text } of rows)
      terminal.print(
        `${MARKS[status]} ${labelOf(day)}  ${text.includes('\n') ? `gives no answer: ${lastLineOf(text)}` : text}`,
      );
    if (entries.length > 0)
      terminal.print(`\n${entriesText(entries, displayPath(join(workspace.root, PROGRAMS_FILE)))}`);
    return rows;
  }
}

function entriesText(entries: readonly Entry[], name: string): string {
  const { with: command, build, cwd, reads, inputs } = entries.at(-1)!;
  const route = reads
    ? `It opens ${reads}`
    : command?.includes('{}')
      ? 'It is given the input’s path'
      : 'It reads standard input';
  const exceptions = entries.slice(0, -1).flatMap(({ days }) => days!);
  return [
    `Wrote ${name}.`,
    ...(build ? [`A day is built with \`${build}\`.`] : []),
    command
      ? `A day runs as \`${command}\`${cwd ? ` in ${cwd}` : ''}. ${route}.`
      : 'No day could be tried, so each runs by the usual command of its language.',
    ...(inputs ? [`Your inputs are used where they lie, as ${inputs}.`] : []),
    ...(exceptions.length > 0
      ? [`These run in other ways, and have entries of their own: ${exceptions.join(', ')}`]
      : []),
  ].join('\n');
}
