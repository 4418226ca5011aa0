import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { Fault, isRecord, readJson, type PluginFolder } from '@adventkit/core/host';
import { isCheckout, TOOL_ROOT } from './tool.js';
import { UsageError } from './usage-error.js';

const WORKSPACE_FORMAT = 1;

export interface Workspace {
  /** `none` keeps its inputs in the current folder, and has only the shipped days. */
  readonly kind: 'own' | 'repository' | 'none';
  readonly root: string;
}

export function findWorkspace(start: string): Workspace {
  for (let root = start; ; root = dirname(root)) {
    if (isCheckout(root)) return { kind: 'repository', root };
    if (isOwnWorkspace(root)) return { kind: 'own', root };
    if (dirname(root) === root) return { kind: 'none', root: start };
  }
}

export function pluginFolders({ kind, root }: Workspace, added: readonly string[]): PluginFolder[] {
  const shipped = { path: join(kind === 'repository' ? root : TOOL_ROOT, 'plugins'), shipped: true };
  const folders =
    kind === 'own' ? [{ ...shipped, asReference: true }, { path: join(root, 'plugins') }] : [shipped];
  return [...folders, ...added.map(addedFolder)];
}

/** A path as a message shows it: relative if it is below the current folder. */
export function displayPath(path: string): string {
  const below = relative(process.cwd(), path);
  return below.startsWith('..') || isAbsolute(below) ? path : below || '.';
}

function isOwnWorkspace(folder: string): boolean {
  const path = join(folder, 'package.json');
  // Any other package.json on the way up is not ours to judge, even if it is broken.
  if (!existsSync(path) || !/"adventkit"\s*:\s*\{/.test(readFileSync(path, 'utf8'))) return false;
  const manifest = readJson(path);
  const format =
    isRecord(manifest) && isRecord(manifest.adventkit) ? manifest.adventkit.workspace : undefined;
  if (typeof format === 'number' && format > WORKSPACE_FORMAT) {
    throw new Fault(
      `${path} is a workspace of format ${format}, which is newer than this tool. Upgrade adventkit`,
    );
  }
  return format !== undefined;
}

function addedFolder(path: string): PluginFolder {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(
      `--plugins ${path} is not a folder. Name the folder that holds the plugins' folders`,
    );
  }
  return { path: realpathSync(path) };
}
