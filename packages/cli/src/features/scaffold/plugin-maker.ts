import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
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
import { displayPath } from '../../base/display-path.js';
import { TOOL_ROOT } from '../../base/tool.js';
import { Catalogue } from '../../services/catalogue.js';
import { untitled } from '../../services/plugin-files.js';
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

/** Makes plugins' folders from the templates. */
@injectable()
export class PluginMaker {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Workspace) private readonly workspace: Workspace,
  ) {}

  /** It overwrites nothing. `overlay` gives files that go over the templates' own. */
  make(
    key: PluginKey,
    overlay: (folder: string, values: Record<string, string>) => Iterable<[string, string]>,
  ): Plugin {
    const { year, day, variant } = key;
    const folder = join(this.workspace.root, 'plugins', folderName(key));
    const siblings = this.catalogue.of(key).variantsOf(key);
    const holder = siblings.find((sibling) => sibling.variant === variant)?.folder;
    if (holder || (existsSync(folder) && readdirSync(folder).length > 0)) throw taken(key, holder ?? folder);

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
    place(folder, files.set('package.json', formatJson(manifest)), key);
    this.catalogue.forget();
    return { year, day, variant, title, folder, shipped: false };
  }
}

/** The folder appears whole or not at all, and a rename cannot replace one that has files. */
function place(folder: string, files: Map<string, string>, key: PluginKey): void {
  const draft = join(dirname(folder), `.draft-${process.pid}`);
  try {
    writeTree(draft, files);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw hasCode(error, 'ENOTEMPTY', 'EEXIST') ? taken(key, folder) : error;
  }
}

function taken(key: PluginKey, folder: string): Fault {
  return new Fault(
    `${labelOf(key)} already exists in ${displayPath(folder)}. --variant NAME adds another solution`,
  );
}
