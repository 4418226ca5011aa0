import { realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import {
  folderName,
  Registry,
  type BrokenPlugin,
  type PluginFolder,
  type Puzzle,
} from '@adventkit/core/host';
import { displayPath } from '../base/display-path.js';
import { TOOL_ROOT } from '../base/tool.js';
import { UsageError } from '../base/usage-error.js';
import { programDays } from './programs/program-days.js';
import type { Terminal } from './terminal.js';
import type { Workspace } from './workspace.js';

/** The plugins of this workspace. It reads manifests when first asked, and for one day as few as it can. */
export class Catalogue {
  private readonly known = new Map<string, Registry>();

  constructor(
    private readonly workspace: Workspace,
    /** From `--plugins`. */
    private readonly added: readonly string[],
    private readonly terminal: Pick<Terminal, 'warn'>,
  ) {}

  /** A registry that has at least this day or year, or with neither everything. */
  of({ year, day }: Partial<Puzzle> = {}): Registry {
    const prefix = year === undefined ? '' : day === undefined ? `${year}-` : folderName({ year, day });
    let registry = this.known.get(prefix);
    if (!registry) {
      this.known.set(prefix, (registry = new Registry(this.folders(prefix), this.programs({ year, day }))));
      // No day or year selects a plugin whose key cannot be told, though it may be the very one that is meant.
      for (const plugin of prefix ? registry.broken : [])
        if (!plugin.year) this.terminal.warn(describeBroken(plugin));
    }
    return registry;
  }

  /** As `of`, but content with a wider registry that has been read already. */
  covering({ year, day }: Puzzle): Registry {
    return this.known.get('') ?? this.known.get(`${year}-`) ?? this.of({ year, day });
  }

  /** Makes the next use read the manifests again. */
  forget(): void {
    this.known.clear();
    this.workspace.forget();
  }

  private programs(only: Partial<Puzzle>): ReturnType<typeof programDays> {
    return programDays(this.workspace.root, this.workspace.entries, only);
  }

  private folders(prefix: string): PluginFolder[] {
    const { kind, root } = this.workspace;
    const own = { path: join(root, 'plugins') };
    const shipped = { path: join(TOOL_ROOT, 'plugins'), shipped: true, prefix };
    const folders = {
      own: [{ ...shipped, asReference: true }, own],
      repository: [{ ...own, shipped: true }],
      none: [shipped],
    };
    return [...folders[kind], ...this.added.map(addedFolder)];
  }
}

export function describeBroken({ folder, cause }: BrokenPlugin): string {
  return `${displayPath(folder)} is broken: ${cause.replaceAll(process.cwd() + sep, '')}`;
}

function addedFolder(path: string): PluginFolder {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(
      `--plugins ${path} is not a folder. Name the folder that holds the plugins' folders`,
    );
  }
  return { path: realpathSync(path) };
}
