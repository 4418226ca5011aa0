import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { labelOf, unlockTime, type Plugin, type PluginKey } from '@adventkit/core/host';
import type { Page } from '@adventkit/site';
import { displayPath } from '../../base/display-path.js';
import { faultOf } from '../../base/fault-of.js';
import { Catalogue } from '../../services/catalogue.js';
import { Clock } from '../../services/clock.js';
import { PluginFiles } from '../../services/plugin-files.js';
import { isProgram } from '../../services/programs/program-days.js';
import { Accounts } from '../../services/site/accounts.js';
import { Pages } from '../../services/site/pages.js';
import { Unlock } from '../../services/site/unlock.js';
import { Terminal } from '../../services/terminal.js';
import { Workspace } from '../../services/workspace.js';

/** What `start` composes. */
export interface StartSteps {
  make(): Plugin;
  fetch(): Promise<unknown>;
  show(page: Page): void;
  offerExample(page: Page): Promise<unknown>;
  watch(): Promise<boolean>;
}

/** How far off an unlock may be for `start` to wait for it. */
export const NEAR_MS = 3_600_000;

/** `aoc start`: from the unlock to the first run. */
@injectable()
export class Start {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Unlock) private readonly unlock: Unlock,
    @inject(Pages) private readonly pages: Pages,
    @inject(PluginFiles) private readonly files: PluginFiles,
    @inject(Workspace) private readonly workspace: Workspace,
    @inject(Clock) private readonly clock: Clock,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async run(key: PluginKey, steps: StartSteps): Promise<boolean> {
    const { terminal, clock } = this;
    this.workspace.require();
    const { client } = await this.accounts.session();
    const isRecent = clock.now() < unlockTime(key) + NEAR_MS;
    // A day that is far off is refused by its lock.
    if (isRecent && (await this.unlock.look(key)) > NEAR_MS) client.requireOpen(key);

    // The plugin comes before the wait, so that there is time to open it.
    const plugin =
      this.catalogue
        .of(key)
        .variantsOf(key)
        .find(({ variant }) => variant === key.variant) ?? steps.make();
    terminal.print(
      `${labelOf(key)} is in ${displayPath(isProgram(plugin) ? plugin.program.file! : join(plugin.folder, 'src'))}`,
    );
    if (isRecent) await this.unlock.wait(key);
    await steps.fetch();

    // The input is there, so whatever goes wrong with the page should not keep the user from solving.
    const fault = await faultOf(async () => {
      const page = await this.pages.current(key, ({ stars }) => stars === 2);
      await this.files.nameUntitled(plugin, page.title);
      steps.show(page);
      await steps.offerExample(page);
    });
    if (fault) terminal.warn(fault.message);
    return steps.watch();
  }
}
