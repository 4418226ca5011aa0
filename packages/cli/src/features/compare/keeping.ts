import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { folderName, labelOf, sourceOf } from '@adventkit/core/host';
import { PluginFiles } from '../../services/plugin-files.js';
import { confirm } from '../../services/prompt.js';
import { Terminal } from '../../services/terminal.js';
import { USUAL_ENDS, withLineEnds } from '../../solving/program/line-ends.js';
import { Program } from '../../solving/program/program.js';
import { answerOf } from './run.js';
import type { Witness } from './witness.js';

/** Keeps a witness for the user: as a file, and perhaps as an example. */
@injectable()
export class Keeping {
  constructor(
    @inject(PluginFiles) private readonly files: PluginFiles,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It goes outside the user's folders, since it may be a piece of a real input, which must not be committed. */
  write({ text, suspect: { day } }: Witness): string {
    const name = folderName({ ...day.plugin, variant: undefined });
    const path = join(mkdtempSync(join(tmpdir(), 'aoc-')), `${name}.txt`);
    writeFileSync(path, withLineEnds(sourceOf(text), day instanceof Program ? day.lineEnds : USUAL_ENDS));
    return path;
  }

  async offerAsExample(
    { text, part, reference, suspect }: Witness,
    flags: { save?: boolean; json?: boolean },
  ): Promise<void> {
    const { terminal } = this;
    const { plugin } = suspect.day;
    const answer = answerOf(reference, part);
    if (answer === undefined) return terminal.note('With --reveal it can be saved as an example.');
    if (Object.keys(suspect.params ?? {}).length > 0)
      return terminal.note('To keep it, add it to examples.json with the same "params".');
    const canAsk = terminal.isInteractive && !flags.json;
    if (flags.save || (canAsk && (await confirm(`Save it as an example of ${labelOf(plugin)}?`)))) {
      terminal.note(await this.files.addExamples(plugin, [{ text, [`part${part}`]: answer }]));
    } else if (!canAsk) terminal.note('--save adds it to the examples.');
  }
}
