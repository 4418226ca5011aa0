import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import {
  decodeText,
  EXAMPLES_FILE,
  formatJson,
  Fault,
  isVariantName,
  labelOf,
  readJson,
  REFERENCE,
  type ExampleEntry,
  type Plugin,
  type PluginKey,
} from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { faultOf } from '../../base/fault-of.js';
import { table } from '../../base/text/table.js';
import { TOOL_ROOT } from '../../base/tool.js';
import { UsageError } from '../../base/usage-error.js';
import { Catalogue } from '../../services/catalogue.js';
import { examplesFileOf, examplesNameOf, examplesOf } from '../../services/examples-file.js';
import { isProgram } from '../../services/programs/program-days.js';
import { PROGRAMS_FILE } from '../../services/programs/programs-file.js';
import { Downloads } from '../../services/site/downloads.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { Workspace } from '../../services/workspace.js';
import { ProgramMaker } from './new-program.js';
import { PluginMaker } from './plugin-maker.js';
import { fill, readTree } from './template.js';

/** `aoc new`. */
@injectable()
export class NewPlugin {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(PluginMaker) private readonly maker: PluginMaker,
    @inject(ProgramMaker) private readonly programs: ProgramMaker,
    @inject(Downloads) private readonly downloads: Downloads,
    @inject(Store) private readonly store: Store,
    @inject(Workspace) private readonly workspace: Workspace,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async run(key: PluginKey, isShort = false): Promise<boolean> {
    const { store, terminal } = this;
    const plugin = this.make(key, isShort);
    const unfetched = await faultOf(() => this.downloads.fetchMissing(key));
    if (unfetched) terminal.warn(unfetched.message);
    if (!store.hasInput(key)) await store.makeRoomFor(key);

    const day = `${key.year} ${key.day}${key.variant ? ` --variant ${key.variant}` : ''}`;
    const source = displayPath(
      isProgram(plugin) ? plugin.program.file! : join(plugin.folder, 'src', 'index.ts'),
    );
    const example = displayPath(examplesOf(plugin)[0]?.path ?? examplesFileOf(plugin));
    const steps = [
      ['  Solution', source],
      ['  Example', `${example}, with its answers in ${examplesNameOf(plugin)}`],
      ['  Input', displayPath(store.inputPath(key)) + (store.hasInput(key) ? '' : ' (save it there)')],
    ];
    terminal.print(
      `Created ${isProgram(plugin) ? labelOf(key) : displayPath(plugin.folder)}\n${table(steps)}\nNext: aoc watch ${day}`,
    );
    return true;
  }

  /** Makes the plugin or the program, and neither fetches nor prints. */
  make(key: PluginKey, isShort = false): Plugin {
    if (key.variant !== undefined && (!isVariantName(key.variant) || key.variant === REFERENCE)) {
      throw new UsageError(
        `a variant's name is letters, digits and dashes, other than "default" and "${REFERENCE}"`,
      );
    }
    const { workspace } = this;
    workspace.require();
    const entry = isShort ? undefined : this.programs.entryFor(key);
    if (entry) return this.programs.make(key, entry);
    if (!isShort && !workspace.isInitialised && workspace.entries.length > 0) {
      throw new Fault(
        `no entry of ${PROGRAMS_FILE} stands for ${labelOf(key)}. Add one for it, or run \`aoc init .\` to write it as a TypeScript plugin`,
      );
    }
    const [sibling] = key.variant ? this.catalogue.of(key).variantsOf(key) : [];
    return this.maker.make(key, (_, values) => [
      ...[...(isShort ? readTree(join(TOOL_ROOT, 'templates', 'short')) : [])].map(
        ([path, text]): [string, string] => [path, fill(text, values)],
      ),
      ...(sibling ? exampleFilesOf(sibling) : []),
    ]);
  }
}

/** A plugin's examples, as the files of another. */
function exampleFilesOf(plugin: Plugin): [string, string][] {
  const paths = examplesOf(plugin).map(({ path }) => path);
  if (paths.length === 0) return [];
  const files: [string, string][] = [];
  const entries = (readJson(examplesFileOf(plugin)) as ExampleEntry[]).map((entry, index) => {
    const path = paths[index];
    if (path === undefined) return entry;
    const file = `examples/${index + 1}.txt`;
    files.push([join(file), existsSync(path) ? decodeText(readFileSync(path)) : '']);
    return { ...entry, file };
  });
  return [...files, [EXAMPLES_FILE, formatJson(entries)]];
}
