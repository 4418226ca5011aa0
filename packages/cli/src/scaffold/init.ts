import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeText, Fault, formatJson, isRecord, readJson } from '@adventkit/core/host';
import type { App } from '../app.js';
import { isCheckout, KIT_FOLDER, TOOL_ROOT } from '../tool.js';
import { displayPath, findWorkspace } from '../workspace.js';
import { readTree, writeTree } from './template.js';

/** `aoc init`. It overwrites only .adventkit/, so running it again updates a workspace after an upgrade. */
export function init({ terminal }: App, directory: string): boolean {
  const root = resolve(directory);
  const around = findWorkspace(root);
  const isUpdate = around.kind === 'own' && around.root === root;
  if (around.kind !== 'none' && !isUpdate) {
    throw new Fault(
      `${directory} is inside ${around.root}, which has its own plugins. Name a folder outside it`,
    );
  }
  if (existsSync(root) && !statSync(root).isDirectory())
    throw new Fault(`${directory} is a file. Name a folder`);
  if (!isUpdate && existsSync(join(root, 'package.json'))) {
    throw new Fault(`${directory} already has a package.json, which is left as it is. Name a new folder`);
  }

  const files = readTree(join(TOOL_ROOT, 'templates', 'workspace'));
  // The workspace's tests run on the versions that adventkit's own do.
  const manifest = JSON.parse(files.get('package.json')!) as { devDependencies: Record<string, unknown> };
  const own = readJson(join(TOOL_ROOT, 'package.json'));
  const versions = isRecord(own) && isRecord(own.devDependencies) ? own.devDependencies : {};
  for (const name of Object.keys(manifest.devDependencies)) manifest.devDependencies[name] = versions[name];
  files.set('package.json', formatJson(manifest));

  writeTree(join(root, '.adventkit'), readTree(join(KIT_FOLDER, '@adventkit')));
  writeTree(
    root,
    [...files].filter(([path]) => !existsSync(join(root, path))),
  );
  if (!isUpdate) completeGitignore(root, files.get('.gitignore')!);

  const steps = [
    `cd ${displayPath(root)}`,
    'aoc new 2024 1     # a day',
    'aoc watch 2024 1   # rerun it on each save',
    'npm install        # optional: types for your editor, and jest',
  ];
  terminal.print(
    isUpdate
      ? `Updated ${displayPath(join(root, '.adventkit'))}`
      : `Created a workspace. Next:\n${steps.map((step) => `  ${step}`).join('\n')}`,
  );
  if (isCheckout(TOOL_ROOT) && !isUpdate) {
    terminal.print(`Until adventkit is installed, \`aoc\` is \`node ${join(TOOL_ROOT, 'bin', 'aoc.cjs')}\`.`);
  }
  return true;
}

/** A folder may come with a .gitignore of its own, which must keep the inputs out too. */
function completeGitignore(root: string, wanted: string): void {
  const text = decodeText(readFileSync(join(root, '.gitignore')));
  const missing = wanted.split('\n').filter((line) => line && !text.split(/\r?\n/).includes(line));
  if (missing.length > 0)
    writeTree(root, [['.gitignore', `${text.replace(/\n?$/, '\n')}${missing.join('\n')}\n`]]);
}
