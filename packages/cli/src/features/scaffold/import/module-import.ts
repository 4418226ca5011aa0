import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { decodeText, Fault, MissingInput, partsOf, type Plugin, type Puzzle } from '@adventkit/core/host';
import { displayPath } from '../../../base/display-path.js';
import { Catalogue } from '../../../services/catalogue.js';
import type { Control } from '../../../services/control.js';
import { findFiles } from '../../../services/programs/file-pattern.js';
import { codeOf, usesAocrunner } from '../../../services/programs/languages.js';
import { isProgram, type ProgramDay } from '../../../services/programs/program-days.js';
import { Store } from '../../../services/store/store.js';
import { writeWhole } from '../../../services/store/write-whole.js';
import { shippedOf } from '../../../solving/variants.js';
import type { Arrival } from './arrival.js';
import { FormCheck, type CheckedForm } from './form-check.js';
import { PluginMaker } from '../plugin-maker.js';
import { partsExportedBy, wrapperOf, type Form } from './wrapper.js';

const ENTRY = join('src', 'index.ts');
const FORMS: readonly Form[] = ['fileText', 'text'];

/** Makes plugins of modules that export their parts. */
@injectable()
export class ModuleImport {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(PluginMaker) private readonly maker: PluginMaker,
    @inject(FormCheck) private readonly check: FormCheck,
    @inject(Store) private readonly store: Store,
  ) {}

  /**
   * Gives nothing for a file that is better run as a program: it exports no part, or its parts do not agree with the
   * shipped day while the file as a whole does.
   */
  async bring(
    { year, day, program }: ProgramDay,
    inputs: string | undefined,
    worksAsProgram: () => Promise<boolean>,
    control: Control,
  ): Promise<Arrival | undefined> {
    const [puzzle, path] = [{ year, day }, program.file!];
    const exported = /\.[cm]?[jt]sx?$/.test(path) ? await partsExportedBy(path) : [];
    const parts = exported.filter((part) => partsOf(puzzle).includes(part));
    if (!parts.includes(1) || usesAocrunner(codeOf(program.root, path))) return undefined;
    const inputFile = inputs === undefined ? undefined : findFiles(inputs, program.root, puzzle)[0]?.path;
    const bytes = inputFile === undefined ? undefined : readFileSync(inputFile);
    const note = bytes && (await this.copyInput(puzzle, bytes));
    this.catalogue.forget();
    const variants = this.catalogue.of(puzzle).variantsOf(puzzle);
    const own = variants.find((plugin) => !plugin.variant && !isProgram(plugin));
    const entryIn = (form: Form): string =>
      wrapperOf(path, own?.folder ?? this.maker.folderOf(puzzle), parts, form);
    const current = own && FORMS.find((form) => entryOf(own) === entryIn(form));
    if (own && !current)
      return { status: 'unchecked', text: 'has a plugin already, which was left as it is' };

    // The form that the code has met so far comes first.
    const first = current ?? (bytes && !decodeText(bytes).endsWith('\n') ? 'text' : 'fileText');
    const forms = [first, ...FORMS.filter((form) => form !== first)];
    // The check runs on a draft, so that an interrupted import leaves no plugin whose form is a guess.
    const checkDraft = (draft: Plugin): Promise<CheckedForm> => {
      const useForm = (form: Form): Promise<void> =>
        writeWhole(join(draft.folder, ENTRY), wrapperOf(path, draft.folder, parts, form));
      return this.check.run(draft, shippedOf(variants), forms, useForm, control);
    };
    const arrival = await this.maker.withDraft(
      puzzle,
      () => [],
      (draft) => checkDraft(draft).catch(notChecked),
    );

    const prints = /console\.|stdout/.test(codeOf(program.root, path).text);
    if (!own && arrival.status === 'differs' && prints && (await worksAsProgram())) return undefined;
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

function notChecked(error: unknown): CheckedForm {
  if (!(error instanceof Fault)) throw error;
  return {
    status: error instanceof MissingInput ? 'unchecked' : 'differs',
    text: `was imported, but not checked: ${error.message}`,
  };
}
