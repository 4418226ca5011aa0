import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { Fault, isRecord, partsOf, readJson } from '@adventkit/core/host';
import { digest } from '../../../base/digest.js';
import { orFault } from '../../../base/fault-of.js';
import { plural } from '../../../base/text/quantities.js';
import { LIST_TESTS, type ListedTest } from '../../../child/aocrunner/listing.js';
import type { Control } from '../../../services/control.js';
import { PluginFiles } from '../../../services/plugin-files.js';
import type { ProgramDay } from '../../../services/programs/program-days.js';
import { accept, acceptedFor } from '../../../services/store/ledger.js';
import { Store } from '../../../services/store/store.js';
import { Inputs, loadOrFail } from '../../../solving/inputs.js';
import { Programs } from '../../../solving/program/programs.js';
import { ShippedAid } from '../../../solving/program/shipped-aid.js';

/** What aocrunner keeps of a repository. */
interface Records {
  readonly year?: number;
  readonly days?: Partial<Record<'part1' | 'part2', { solved?: boolean; result?: unknown }>>[];
}

export function aocrunnerRecords(root: string): Records | undefined {
  const records = readJson(join(root, '.aocrunner.json'));
  return isRecord(records) ? records : undefined;
}

/** Takes over what a day of aocrunner has besides its code: its tests and its known answers. */
@injectable()
export class AocrunnerImport {
  constructor(
    @inject(Programs) private readonly programs: Programs,
    @inject(PluginFiles) private readonly files: PluginFiles,
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Store) private readonly store: Store,
  ) {}

  /** It says what it took. */
  async bring(day: ProgramDay, control: Control): Promise<string> {
    const [tests, answers] = [await this.bringTests(day, control), await this.bringAnswers(day, control)];
    const taken = [
      tests > 0 && `${plural(tests, 'test')} as examples`,
      answers > 0 && plural(answers, 'known answer'),
    ];
    return tests + answers > 0 ? `. Took ${taken.filter(Boolean).join(' and ')}` : '';
  }

  private async bringTests(day: ProgramDay, control: Control): Promise<number> {
    const [launcher] = this.programs.of(day, { hidden: [] }).launchers;
    const finished = await orFault(() => launcher!.run({ bytes: Buffer.from(LIST_TESTS) }, control));
    const listing = finished instanceof Fault ? undefined : finished.stdout.split(LIST_TESTS)[1];
    const tests = (JSON.parse(listing ?? '[]') as ListedTest[]).filter(
      ({ part, text, answer }) => partsOf(day).includes(part) && text.trim() !== '' && answer.trim() !== '',
    );
    const examples = tests.map(({ part, text, answer }) => ({ text, [`part${part}`]: answer }));
    if (examples.length > 0) await this.files.addExamples(day, examples);
    return examples.length;
  }

  /** aocrunner overwrites a solved part's result on each run, so one that the shipped day does not give is left out. */
  private async bringAnswers(day: ProgramDay, control: Control): Promise<number> {
    const known = aocrunnerRecords(day.program.root)?.days?.[day.day - 1];
    const input = await orFault(() => loadOrFail(this.inputs.of(day)));
    if (input instanceof Fault) return 0;
    const right = await new ShippedAid(this.programs.shipped(day)).answersTo(input, control);
    let count = 0;
    for (const part of partsOf(day)) {
      const { solved, result } = known?.[`part${part}`] ?? {};
      if (!solved || typeof result !== 'string' || (right.get(part) ?? result) !== result) continue;
      const question = { part, input: digest(input.source.bytes) };
      await this.store.updateLedger(
        day,
        (ledger) =>
          acceptedFor(ledger, question) ?? accept(ledger, { ...question, answer: result, by: 'user' }),
      );
      count++;
    }
    return count;
  }
}
