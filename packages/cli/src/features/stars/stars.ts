import { inject, injectable } from '@adventkit/core';
import { daysIn, REFERENCE } from '@adventkit/core/host';
import { bar, plural } from '../../base/text/quantities.js';
import { bold, dim, green, yellow } from '../../base/text/style.js';
import { table } from '../../base/text/table.js';
import { Catalogue } from '../../services/catalogue.js';
import { Accounts } from '../../services/site/accounts.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { Workspace } from '../../services/workspace.js';
import { calendarText, starsText } from '../../views/calendar.js';

/** `aoc stars`: what the site shows, beside what the workspace has. */
@injectable()
export class SiteStars {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Store) private readonly store: Store,
    @inject(Workspace) private readonly workspace: Workspace,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async ofYears(json = false): Promise<boolean> {
    const stars = await (await this.accounts.session()).client.starsOfYears();
    const years = [...stars]
      .sort(([a], [b]) => a - b)
      .map(([year, count]) => ({ year, stars: count, plugins: this.daysWithPlugin(year).size }));
    const rows = years.map(({ year, stars, plugins }) => [
      String(year),
      yellow(bar(stars / (2 * daysIn(year)), 25, '·')),
      `${stars}/${2 * daysIn(year)}`,
      String(plugins),
    ]);
    const total = (of: 'stars' | 'plugins'): string =>
      bold(String(years.reduce((sum, year) => sum + year[of], 0)));
    if (json) this.terminal.json({ years });
    else
      this.terminal.print(
        table(
          [
            ['Year', '', 'Stars', 'Plugins'].map(bold),
            ...rows,
            [bold('All'), '', total('stars'), total('plugins')],
          ],
          [2, 3],
        ),
      );
    return true;
  }

  async ofYear(year: number, json = false): Promise<boolean> {
    const { client, owner } = await this.accounts.open({ year, day: 1 });
    const stars = await client.starsOfYear(year);
    const written = this.daysWithPlugin(year);
    const days = Array.from({ length: daysIn(year) }, (_, index) => ({
      day: index + 1,
      stars: stars.get(index + 1) ?? 0,
      plugin: written.has(index + 1),
    }));

    if (json) this.terminal.json({ year, days });
    else {
      const [ruler, starLine] = starsText([year], ({ day }) => stars.get(day) ?? 0).split('\n');
      const pluginLine = calendarText(
        [year],
        ({ day }) => (written.has(day) ? green('✓') : dim('·')),
        () => '',
      )
        .split('\n')[1]!
        .slice(String(year).length);
      const unwritten = days.filter((day) => day.stars > 0 && !day.plugin).map(({ day }) => day);
      this.terminal.print(`${ruler}\n${starLine}\ncode${pluginLine}  ${plural(written.size, 'plugin')}`);
      if (unwritten.length > 0) this.terminal.print(dim(`Stars but no plugin: ${unwritten.join(', ')}`));
    }
    // `submit` and `list` go by these.
    for (const { day, stars } of this.workspace.kind === 'none' ? [] : days) {
      if (stars > 0)
        await this.store.updateLedger({ year, day }, (ledger) => owner.noteProgress(ledger, { stars }));
    }
    return true;
  }

  private daysWithPlugin(year: number): Set<number> {
    const plugins = this.workspace.kind === 'none' ? [] : this.catalogue.of({ year }).plugins;
    return new Set(
      plugins.filter((plugin) => plugin.year === year && plugin.variant !== REFERENCE).map(({ day }) => day),
    );
  }
}
