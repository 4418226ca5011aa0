import { existsSync, readFileSync } from 'node:fs';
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
import { dim, green, red } from '../../base/text/style.js';
import { Catalogue } from '../../services/catalogue.js';
import type { Control } from '../../services/solver/solver-process.js';
import { Store } from '../../services/store/store.js';
import { writeWhole } from '../../services/store/write-whole.js';
import { Terminal } from '../../services/terminal.js';
import { Workspace } from '../../services/workspace.js';
import { findFiles } from './file-pattern.js';
import { shippedOf } from '../../solving/variants.js';
import { FormCheck, type Arrival } from './form-check.js';
import { PluginMaker } from './plugin-maker.js';
import { partsExportedBy, wrapperOf, type Form } from './wrapper.js';

export interface ImportRequest extends Control {
  readonly pattern: string;
  readonly inputs?: string;
  readonly year?: number;
}

const ENTRY = join('src', 'index.ts');
const FORMS: readonly Form[] = ['fileText', 'text'];

/** `aoc import`. */
@injectable()
export class Import {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(PluginMaker) private readonly maker: PluginMaker,
    @inject(FormCheck) private readonly check: FormCheck,
    @inject(Store) private readonly store: Store,
    @inject(Workspace) private readonly workspace: Workspace,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It says whether no day is known to be wrong. */
  async run(request: ImportRequest): Promise<boolean> {
    const { terminal } = this;
    this.workspace.require();
    const inputs = request.inputs === undefined ? [] : findFiles(request.inputs);
    const files = findFiles(request.pattern)
      .map((file) => ({ ...file, year: file.year ?? request.year! }))
      .filter(({ year, day }) => !calendarFault(year, day) && year === (request.year ?? year))
      .sort((a, b) => a.year - b.year || a.day - b.day);
    if (files.length === 0)
      throw new Fault(
        `no file matches ${request.pattern}. Give the pattern in double quotes, from the current folder`,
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
    const own = variants.find(({ variant }) => !variant);
    const entryIn = (form: Form): string =>
      wrapperOf(path, own?.folder ?? this.maker.folderOf(puzzle), parts, form);
    const current = own && FORMS.find((form) => entryOf(own) === entryIn(form));
    if (own && !current)
      return { status: 'unchecked', text: 'has a plugin already, which was left as it is' };

    // The form that the code has met so far comes first.
    const first = current ?? (bytes && !decodeText(bytes).endsWith('\n') ? 'text' : 'fileText');
    const forms = [first, ...FORMS.filter((form) => form !== first)];
    // The check runs on a draft, so that an interrupted import leaves no plugin whose form is a guess.
    const checkDraft = (draft: Plugin): Promise<Arrival> => {
      const useForm = (form: Form): Promise<void> =>
        writeWhole(join(draft.folder, ENTRY), wrapperOf(path, draft.folder, parts, form));
      return this.check.run(draft, shippedOf(variants), forms, useForm, control);
    };
    const arrival = await this.maker.withDraft(
      puzzle,
      () => [],
      (draft) => checkDraft(draft).catch(notChecked),
    );

    const { form = first } = arrival;
    if (!own) this.maker.make(puzzle, () => [[ENTRY, entryIn(form)]]);
    else if (form !== current) await writeWhole(join(own.folder, ENTRY), entryIn(form));
    return { ...arrival, text: arrival.text + (note ?? '') };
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

function entryOf({ folder }: Plugin): string | undefined {
  const path = join(folder, ENTRY);
  return existsSync(path) ? decodeText(readFileSync(path)).replaceAll('\r\n', '\n') : undefined;
}

function notChecked(error: unknown): Arrival {
  if (!(error instanceof Fault)) throw error;
  return {
    status: error instanceof MissingInput ? 'unchecked' : 'differs',
    text: `was imported, but not checked: ${error.message}`,
  };
}
