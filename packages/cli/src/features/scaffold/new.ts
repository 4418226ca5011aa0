import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import {
  decodeText,
  EXAMPLES_FILE,
  formatJson,
  isVariantName,
  readExamples,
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
import { Downloads } from '../../services/site/downloads.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { Workspace } from '../../services/workspace.js';
import { PluginMaker } from './plugin-maker.js';
import { fill, readTree } from './template.js';

/** `aoc new`. */
@injectable()
export class NewPlugin {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(PluginMaker) private readonly maker: PluginMaker,
    @inject(Downloads) private readonly downloads: Downloads,
    @inject(Store) private readonly store: Store,
    @inject(Workspace) private readonly workspace: Workspace,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async run(key: PluginKey, isShort = false): Promise<boolean> {
    const { store, terminal } = this;
    const { folder } = this.make(key, isShort);
    const unfetched = await faultOf(() => this.downloads.fetchMissing(key));
    if (unfetched) terminal.warn(unfetched.message);
    if (!store.hasInput(key)) await store.makeRoomFor(key);

    const day = `${key.year} ${key.day}${key.variant ? ` --variant ${key.variant}` : ''}`;
    const path = (name: string): string => displayPath(join(folder, name));
    const steps = [
      ['  Solution', path('src/index.ts')],
      ['  Example', `${path('examples/1.txt')}, with its answers in examples.json`],
      ['  Input', displayPath(store.inputPath(key)) + (store.hasInput(key) ? '' : ' (save it there)')],
    ];
    terminal.print(`Created ${displayPath(folder)}\n${table(steps)}\nNext: aoc watch ${day}`);
    return true;
  }

  /** Makes the plugin, and neither fetches nor prints. */
  make(key: PluginKey, isShort = false): Plugin {
    if (key.variant !== undefined && (!isVariantName(key.variant) || key.variant === REFERENCE)) {
      throw new UsageError(
        `a variant's name is letters, digits and dashes, other than "default" and "${REFERENCE}"`,
      );
    }
    this.workspace.require();
    const [sibling] = key.variant ? this.catalogue.of(key).variantsOf(key) : [];
    return this.maker.make(key, (_, values) => [
      ...[...(isShort ? readTree(join(TOOL_ROOT, 'templates', 'short')) : [])].map(
        ([path, text]): [string, string] => [path, fill(text, values)],
      ),
      ...(sibling ? examplesOf(sibling) : []),
    ]);
  }
}

/** A plugin's examples, as the files of another. */
function examplesOf({ folder }: Plugin): [string, string][] {
  const paths = readExamples(folder).map(({ path }) => path);
  if (paths.length === 0) return [];
  const files: [string, string][] = [];
  const entries = (readJson(join(folder, EXAMPLES_FILE)) as ExampleEntry[]).map((entry, index) => {
    const path = paths[index];
    if (path === undefined) return entry;
    const file = `examples/${index + 1}.txt`;
    files.push([join(file), existsSync(path) ? decodeText(readFileSync(path)) : '']);
    return { ...entry, file };
  });
  return [...files, [EXAMPLES_FILE, formatJson(entries)]];
}
