import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, Fault, isRecord, parseJson } from '@adventkit/core/host';
import { ancestors } from '../base/ancestors.js';
import { isCheckout } from '../base/tool.js';

const WORKSPACE_FORMAT = 1;

/** The folder of a workspace that holds adventkit's packages. */
export const KIT_NAME = '.adventkit';

/** In that folder: how jest runs a workspace's tests. */
export const JEST_CONFIG = 'jest.config.cjs';

export class Workspace {
  constructor(
    /** `none` keeps its inputs in the current folder, and has only the shipped days. */
    readonly kind: 'own' | 'repository' | 'none',
    readonly root: string,
  ) {}

  /** Fails outside a workspace, for a command that writes to one. */
  require(): void {
    if (this.kind !== 'none') return;
    throw new Fault(
      'this folder is not in a workspace. Make one with `aoc init DIR`, or move in with `aoc init .`',
    );
  }
}

export function findWorkspace(start: string): Workspace {
  for (const root of ancestors(start)) {
    if (isCheckout(root)) return new Workspace('repository', root);
    if (isOwnWorkspace(root)) return new Workspace('own', root);
  }
  return new Workspace('none', start);
}

function isOwnWorkspace(folder: string): boolean {
  const path = join(folder, 'package.json');
  const text = existsSync(path) ? decodeText(readFileSync(path)) : '';
  // Any other package.json on the way up is not ours to judge, even if it is broken.
  if (!/"adventkit"\s*:\s*\{/.test(text)) return false;
  const manifest = parseJson(text, path);
  const format =
    isRecord(manifest) && isRecord(manifest.adventkit) ? manifest.adventkit.workspace : undefined;
  if (typeof format === 'number' && format > WORKSPACE_FORMAT) {
    throw new Fault(
      `${path} is a workspace of format ${format}, which is newer than this tool. Upgrade adventkit`,
    );
  }
  return format !== undefined;
}
