import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { Fault, REFERENCE, type PluginKey } from '@adventkit/core/host';
import { Catalogue } from '../../services/catalogue.js';
import { environment } from '../../services/process-group.js';
import { isProgram } from '../../services/programs/program-days.js';
import { JEST_CONFIG, KIT_NAME, Workspace } from '../../services/workspace.js';
import { selectOne } from '../../solving/selection.js';

/** `aoc test`: the workspace's own jest, on one plugin. */
@injectable()
export class Test {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Workspace) private readonly workspace: Workspace,
  ) {}

  async run(key: PluginKey, timeoutSeconds: number): Promise<boolean> {
    const { kind, root } = this.workspace;
    if (kind === 'none')
      throw new Fault(
        'this folder is not in a workspace. Make one with `aoc init DIR`, or check a shipped day with `aoc run --example`',
      );
    const plugin = selectOne(this.catalogue.of(key), key);
    if (isProgram(plugin))
      throw new Fault('a program has no jest tests. `aoc run --example` runs its examples');
    if (plugin.variant === REFERENCE)
      throw new Fault('a shipped day comes without its tests. `aoc run --example` checks it');

    const args = [this.jest(), '--config', this.config(), '--roots', plugin.folder, '--runInBand'];
    const timeout = Math.min(timeoutSeconds * 1000, 2 ** 31 - 1);
    const child = spawn(process.execPath, args, {
      cwd: root,
      env: environment(),
      stdio: 'inherit',
      timeout,
      killSignal: 'SIGKILL',
    });
    const [status] = (await once(child, 'exit')) as [number | null];
    if (child.killed)
      throw new Fault(
        `the tests did not end within ${timeoutSeconds} s. Look for an endless loop, or raise --timeout`,
      );
    return status === 0;
  }

  private jest(): string {
    const { kind, root } = this.workspace;
    const needed = ['jest', 'ts-jest', 'typescript', ...(kind === 'own' ? ['@adventkit/testing'] : [])];
    if (needed.every((name) => existsSync(join(root, 'node_modules', name)))) {
      return createRequire(join(root, 'package.json')).resolve('jest/bin/jest');
    }
    const manager = existsSync(join(root, 'pnpm-lock.yaml'))
      ? 'pnpm'
      : existsSync(join(root, 'yarn.lock'))
        ? 'yarn'
        : 'npm';
    const place = root === process.cwd() ? '' : ` in ${root}`;
    throw new Fault(`this workspace is not installed yet. Run \`${manager} install\`${place}`);
  }

  /** A repository that adventkit has moved into may have a jest of its own, set up for other tests. */
  private config(): string {
    const { kind, root } = this.workspace;
    if (kind === 'repository') return join(root, 'jest.config.ts');
    const own = join(root, 'jest.config.js');
    if (existsSync(own) && readFileSync(own).includes('adventkit')) return own;
    if (existsSync(join(root, KIT_NAME, JEST_CONFIG))) return join(root, KIT_NAME, JEST_CONFIG);
    throw new Fault(`${KIT_NAME} is missing, or from an older adventkit. Run \`aoc init .\` in ${root}`);
  }
}
