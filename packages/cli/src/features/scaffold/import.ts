import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import {
  calendarFault,
  decodeText,
  Fault,
  labelOf,
  MissingInput,
  partsOf,
  type Plugin,
  type Puzzle,
} from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { faultOf } from '../../base/fault-of.js';
import { dim, green, red } from '../../base/text/style.js';
import { Catalogue } from '../../services/catalogue.js';
import type { Control } from '../../services/solver/solver-process.js';
import { Store } from '../../services/store/store.js';
import { writeWhole } from '../../services/store/write-whole.js';
import { Terminal } from '../../services/terminal.js';
import { DayRunner } from '../../solving/day-runner.js';
import type { Result } from '../../solving/result.js';
import { CommonInput } from '../../solving/variants.js';
import { describeProblem } from '../../views/day-report.js';
import { findFiles } from './file-pattern.js';
import { PluginMaker } from './plugin-maker.js';
import { partsExportedBy, wrapperOf, type Form } from './wrapper.js';

export interface ImportRequest extends Control {
  readonly pattern: string;
  readonly inputs?: string;
  readonly year?: number;
}

/** How one day fared. */
interface Arrival {
  readonly status: 'agrees' | 'differs' | 'unchecked';
  readonly text: string;
}

const FORM_NAMES: Record<Form, string> = {
  fileText: 'with the final newline',
  text: 'without the final newline',
};

/** `aoc import`. */
@injectable()
export class Import {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(PluginMaker) private readonly maker: PluginMaker,
    @inject(DayRunner) private readonly runner: DayRunner,
    @inject(CommonInput) private readonly common: CommonInput,
    @inject(Store) private readonly store: Store,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It says whether no day is known to be wrong. */
  async run(request: ImportRequest): Promise<boolean> {
    const { terminal } = this;
    this.maker.requireWorkspace();
    const inputs = request.inputs === undefined ? [] : findFiles(request.inputs);
    const files = findFiles(request.pattern)
      .map((file) => ({ ...file, year: file.year ?? request.year! }))
      .filter(({ year, day }) => !calendarFault(year, day) && year === (request.year ?? year))
      .sort((a, b) => a.year - b.year || a.day - b.day);
    if (files.length === 0)
      throw new Fault(
        `no file matches ${request.pattern}. Give the pattern in quotes, from the current folder`,
      );
    if (request.inputs && inputs.length === 0)
      throw new Fault(`no file matches ${request.inputs}. Correct --inputs, or leave it out`);

    const differing: string[] = [];
    for (const { path, year, day } of files) {
      const label = labelOf({ year, day });
      terminal.status(`Importing ${label}…`);
      const input = inputs.find((file) => file.day === day && (file.year ?? year) === year)?.path;
      const { status, text } = await this.bring({ year, day }, path, input, request);
      terminal.print(
        `${{ agrees: green('✓'), differs: red('✗'), unchecked: dim('–') }[status]} ${label}  ${text}`,
      );
      if (status === 'differs') differing.push(label);
    }
    if (differing.length > 0) {
      terminal.print(`\nThese do not agree with the shipped day, or do not run: ${differing.join(', ')}`);
      terminal.print(`\`aoc run ${differing[0]}\` and \`aoc compare ${differing[0]} --shrink\` show why.`);
    }
    return differing.length === 0;
  }

  private async bring(
    puzzle: Puzzle,
    path: string,
    inputFile: string | undefined,
    control: Control,
  ): Promise<Arrival> {
    const parts = (await partsExportedBy(path)).filter((part) => partsOf(puzzle).includes(part));
    if (!parts.includes(1))
      return { status: 'unchecked', text: `${displayPath(path)} does not export part1, and was left out` };
    const bytes = inputFile === undefined ? undefined : readFileSync(inputFile);
    const note = bytes && (await this.copyInput(puzzle, bytes));
    this.catalogue.forget();
    const variants = this.catalogue.of(puzzle).variantsOf(puzzle);
    if (variants.some(({ variant }) => !variant))
      return { status: 'unchecked', text: 'has a plugin already, which was left as it is' };

    // The form that the code has met so far comes first.
    const forms: Form[] =
      bytes && !decodeText(bytes).endsWith('\n') ? ['text', 'fileText'] : ['fileText', 'text'];
    const plugin = this.maker.make(puzzle, (folder) => [
      [join('src', 'index.ts'), wrapperOf(path, folder, parts, forms[0]!)],
    ]);
    const useForm = (form: Form): Promise<void> =>
      writeWhole(join(plugin.folder, 'src', 'index.ts'), wrapperOf(path, plugin.folder, parts, form));
    let arrival!: Arrival;
    const fault = await faultOf(
      async () =>
        (arrival = await this.check(
          plugin,
          variants.find(({ shipped }) => shipped),
          forms,
          useForm,
          control,
        )),
    );
    if (fault)
      return {
        status: fault instanceof MissingInput ? 'unchecked' : 'differs',
        text: `was imported, but not checked: ${fault.message}`,
      };
    return { ...arrival, text: arrival.text + (note ?? '') };
  }

  private async check(
    plugin: Plugin,
    reference: Plugin | undefined,
    forms: Form[],
    useForm: (form: Form) => Promise<void>,
    control: Control,
  ): Promise<Arrival> {
    const { name, source } = await this.common.of([reference ?? plugin], undefined, control);
    const run = (day: Plugin): Promise<Result[]> =>
      this.runner.runInput(day, { name, load: () => Promise.resolve(source) }, control);
    const right = reference && (await run(reference));
    const refusal = right?.find(({ error }) => error)?.error;
    if (refusal) throw new Fault(describeProblem(refusal));

    const attempts: Result[][] = [];
    const wrongIn = (results: Result[], by: Result[]): Result | undefined =>
      results.find(
        ({ part, answer, error }) => error ?? answer !== by.find((row) => row.part === part)?.answer,
      );
    for (const form of forms) {
      await useForm(form);
      const results = await run(plugin);
      attempts.push(results);
      if (!wrongIn(results, right ?? results) && right)
        return { status: 'agrees', text: `agrees with the shipped day on ${name}, ${FORM_NAMES[form]}` };
    }

    const faults = attempts.map((results) => results.filter((row) => wrongIn([row], right ?? results)));
    const kept = faults[1]!.length < faults[0]!.length ? 1 : 0;
    await useForm(forms[kept]!);
    const [fault] = faults[kept]!;
    if (fault) {
      const why = fault.error
        ? `fails: ${fault.error.message.split('\n').slice(0, 2).join(': ')}`
        : 'differs from the shipped day, with and without the final newline';
      return { status: 'differs', text: `part ${fault.part} ${why}` };
    }
    const doubt = wrongIn(attempts[0]!, attempts[1]!)
      ? `. Its answers depend on the final newline, and it runs ${FORM_NAMES[forms[kept]!]}`
      : '';
    return { status: 'unchecked', text: `was imported, with no shipped day to check it${doubt}` };
  }

  /** An input that is there already is never replaced. */
  private async copyInput(puzzle: Puzzle, bytes: Buffer): Promise<string | undefined> {
    const { store } = this;
    if (store.needsDownload(puzzle)) await store.saveInput(puzzle, bytes);
    const textOfFile = (raw: Buffer): string => decodeText(raw).replaceAll('\r', '').trimEnd();
    const isSame = textOfFile(readFileSync(store.inputPath(puzzle))) === textOfFile(bytes);
    return isSame ? undefined : `. ${displayPath(store.inputPath(puzzle))} holds another input, and was kept`;
  }
}
