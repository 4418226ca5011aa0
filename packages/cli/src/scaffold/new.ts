import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  API_LEVEL,
  Fault,
  folderName,
  formatJson,
  hasCode,
  isRecord,
  isVariantName,
  labelOf,
  parseJson,
  partsOf,
  REFERENCE,
  type PluginKey,
} from '@adventkit/core/host';
import type { App } from '../app.js';
import { table } from '../render/table.js';
import { faultOf } from '../fault-of.js';
import { fetchMissing } from '../site/auto-fetch.js';
import { TOOL_ROOT } from '../tool.js';
import { UsageError } from '../usage-error.js';
import { displayPath } from '../workspace.js';
import { untitled } from './plugin-files.js';
import { fill, readTree, writeTree } from './template.js';

/** What a plugin needs in adventkit's own repository, where each is a pnpm package. */
const IN_REPOSITORY = {
  scripts: { build: 'node ../../bin/aoc.cjs build', test: 'jest --config ../../jest.config.ts' },
  dependencies: { '@adventkit/core': 'workspace:*', '@adventkit/lib': 'workspace:*' },
  devDependencies: { '@adventkit/testing': 'workspace:*' },
};

/** `aoc new`. */
export async function newPlugin(app: App, key: PluginKey): Promise<boolean> {
  const { workspace, registry, terminal, store } = app;
  if (key.variant !== undefined && (!isVariantName(key.variant) || key.variant === REFERENCE)) {
    throw new UsageError(
      `a variant's name is letters, digits and dashes, other than "default" and "${REFERENCE}"`,
    );
  }
  if (workspace.kind === 'none')
    throw new Fault('this folder is not in a workspace. Make one with `aoc init DIR`');

  const folder = join(workspace.root, 'plugins', folderName(key));
  const siblings = registry.variantsOf(key);
  const holder = siblings.find(({ variant }) => variant === key.variant)?.folder;
  if (holder || (existsSync(folder) && readdirSync(folder).length > 0)) throw taken(key, holder ?? folder);
  place(folder, filesFor(app, key, siblings[0]?.title ?? untitled(key.day)), key);

  const unfetched = await faultOf(() => fetchMissing(app, key));
  if (unfetched) terminal.warn(unfetched.message);
  if (!store.hasInput(key)) mkdirSync(dirname(store.inputPath(key)), { recursive: true });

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

/** The built-in template, under the workspace's own. The manifest's identity is never left to a template. */
function filesFor({ workspace }: App, key: PluginKey, title: string): Map<string, string> {
  const { year, day, variant } = key;
  const values = {
    year: String(year),
    day: String(day),
    dd: String(day).padStart(2, '0'),
    variant: variant ?? '',
    part2: partsOf(key).includes(2) ? 'yes' : '',
  };
  const template = [
    ...readTree(join(TOOL_ROOT, 'templates', 'plugin')),
    ...readTree(join(workspace.root, 'template')),
  ];
  const files = new Map(template.map(([path, content]) => [path, fill(content, values)]));

  const own = parseJson(files.get('package.json') ?? '{}', 'template/package.json');
  const manifest = {
    name: `@adventkit/plugin-${folderName(key).toLowerCase()}`,
    private: true,
    type: 'module',
    aoc: {},
    ...(workspace.kind === 'repository' && IN_REPOSITORY),
    ...(isRecord(own) && own),
  };
  manifest.aoc = { api: API_LEVEL, year, day, variant, title };
  return files.set('package.json', formatJson(manifest));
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
