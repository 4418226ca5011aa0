import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { decodeText, Fault, isRecord, parseJson } from '@adventkit/core/host';
import { ancestors } from '../base/ancestors.js';
import { isCheckout } from '../base/tool.js';
import { PROGRAMS_FILE, readEntries, type Entry } from './programs/programs-file.js';
import { gitRootOf } from './programs/tree.js';

const WORKSPACE_FORMAT = 1;

/** The folder of a workspace that holds adventkit's packages. */
export const KIT_NAME = '.adventkit';

/** In that folder: how jest runs a workspace's tests. */
export const JEST_CONFIG = 'jest.config.cjs';

export class Workspace {
  private known?: readonly Entry[];

  constructor(
    /** `none` keeps its inputs in the current folder, and has only the shipped days. */
    public kind: 'own' | 'repository' | 'none',
    public root: string,
    /** Whether `aoc init` has set it up. One that only adventkit.json marks has no package.json and no kit. */
    readonly isInitialised = kind !== 'none',
  ) {}

  /** The entries of its adventkit.json, which say where its programs are. */
  get entries(): readonly Entry[] {
    return (this.known ??= this.kind === 'own' ? readEntries(this.root) : []);
  }

  /** For `aoc import`: where there is no workspace yet, takes the repository for one. It writes nothing. */
  moveIn(): void {
    if (this.kind !== 'none') return;
    this.kind = 'own';
    // A home folder that is kept in git is not one repository of solutions.
    const repository = gitRootOf(this.root);
    if (repository !== undefined && repository !== homedir()) this.root = repository;
  }

  /** Makes the next use read that file again. */
  forget(): void {
    this.known = undefined;
  }

  /** Fails outside a workspace, for a command that writes to one. */
  require(): void {
    if (this.kind !== 'none') return;
    throw new Fault(
      'this folder is not in a workspace. Make one with `aoc init DIR`, or bring in the solutions that you have with `aoc import`',
    );
  }
}

export function findWorkspace(start: string): Workspace {
  for (const root of ancestors(start)) {
    if (isCheckout(root)) return new Workspace('repository', root);
    if (isOwnWorkspace(root)) return new Workspace('own', root);
    if (existsSync(join(root, PROGRAMS_FILE))) return new Workspace('own', root, false);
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
