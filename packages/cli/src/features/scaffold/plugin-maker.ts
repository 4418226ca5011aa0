import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import {
  API_LEVEL,
  Fault,
  folderName,
  formatJson,
  hasCode,
  isRecord,
  labelOf,
  parseJson,
  partsOf,
  type Plugin,
  type PluginKey,
} from '@adventkit/core/host';
import { onExit } from 'signal-exit';
import { displayPath } from '../../base/display-path.js';
import { TOOL_ROOT } from '../../base/tool.js';
import { Catalogue } from '../../services/catalogue.js';
import { isProgram, untitled } from '../../services/programs/program-days.js';
import { Workspace } from '../../services/workspace.js';
import { fill, readTree, writeTree } from './template.js';
import { TESTABLE } from './workspace-manifest.js';

const EXTRAS = {
  own: TESTABLE,
  // Here each plugin is a pnpm package.
  repository: {
    scripts: { build: 'node ../../bin/aoc.cjs build', test: 'jest --config ../../jest.config.ts' },
    dependencies: { '@adventkit/core': 'workspace:*', '@adventkit/lib': 'workspace:*' },
    devDependencies: { '@adventkit/testing': 'workspace:*' },
  },
  none: {},
};

/** Gives the files that go over the templates' own. */
type Overlay = (folder: string, values: Record<string, string>) => Iterable<[string, string]>;

/** Makes plugins' folders from the templates. */
@injectable()
export class PluginMaker {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Workspace) private readonly workspace: Workspace,
  ) {}

  /** It overwrites nothing. */
  make(key: PluginKey, overlay: Overlay): Plugin {
    const folder = this.folderOf(key);
    const siblings = this.catalogue.of(key).variantsOf(key);
    const holder = siblings.find((sibling) => sibling.variant === key.variant && !isProgram(sibling))?.folder;
    if (holder || (existsSync(folder) && readdirSync(folder).length > 0)) throw taken(key, holder ?? folder);

    const { plugin, files } = this.compose(key, overlay);
    place(folder, files, key);
    this.catalogue.forget();
    return plugin;
  }

  /** Lends the plugin that `make` would give, in a hidden folder that no other command sees, and then removes it. */
  async withDraft<Value>(
    key: PluginKey,
    overlay: Overlay,
    use: (draft: Plugin) => Promise<Value>,
  ): Promise<Value> {
    const { plugin, files } = this.compose(key, overlay);
    const folder = draftBeside(plugin.folder);
    const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    const unhook = onExit(remove);
    try {
      // Should the command be killed outright, what is left must trouble neither git nor jest.
      writeTree(folder, [
        ['.gitignore', '*\n'],
        ...[...files].filter(([path]) => !path.endsWith('.test.ts')),
      ]);
      return await use({ ...plugin, folder });
    } finally {
      unhook();
      remove();
    }
  }

  folderOf(key: PluginKey): string {
    return join(this.workspace.root, 'plugins', folderName(key));
  }

  private compose(key: PluginKey, overlay: Overlay): { plugin: Plugin; files: Map<string, string> } {
    const { year, day, variant } = key;
    const folder = this.folderOf(key);
    const siblings = this.catalogue.of(key).variantsOf(key);
    const title = siblings[0]?.title ?? untitled(day);
    const values = {
      year: String(year),
      day: String(day),
      dd: String(day).padStart(2, '0'),
      variant: variant ?? '',
      part2: partsOf(key).includes(2) ? 'yes' : '',
    };
    const template = [
      ...readTree(join(TOOL_ROOT, 'templates', 'plugin')),
      ...readTree(join(this.workspace.root, 'template')),
    ];
    const files = new Map([
      ...template.map(([path, content]) => [path, fill(content, values)] as const),
      ...overlay(folder, values),
    ]);

    // The manifest's identity is never left to a template.
    const own = parseJson(files.get('package.json') ?? '{}', 'template/package.json');
    const name = `@adventkit/plugin-${folderName(key).toLowerCase()}`;
    const manifest = {
      name,
      private: true,
      type: 'module',
      aoc: {},
      ...EXTRAS[this.workspace.kind],
      ...(isRecord(own) && own),
    };
    manifest.aoc = { api: API_LEVEL, year, day, variant, title };
    files.set('package.json', formatJson(manifest));
    return { plugin: { year, day, variant, title, folder, shipped: false }, files };
  }
}

/** The folder appears whole or not at all, and a rename cannot replace one that has files. */
function place(folder: string, files: Map<string, string>, key: PluginKey): void {
  const draft = draftBeside(folder);
  try {
    writeTree(draft, files);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw hasCode(error, 'ENOTEMPTY', 'EEXIST') ? taken(key, folder) : error;
  }
}

function draftBeside(folder: string): string {
  return join(dirname(folder), `.draft-${process.pid}-${basename(folder)}`);
}

function taken(key: PluginKey, folder: string): Fault {
  return new Fault(
    `${labelOf(key)} already exists in ${displayPath(folder)}. --variant NAME adds another solution`,
  );
}
