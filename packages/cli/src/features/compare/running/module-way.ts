// A day may be only some functions, which its tests or a runner call. It is then run by calling them.
import { partsOf } from '@adventkit/core/host';
import { FORMS, type Call } from '../../../child/call/protocol.js';
import type { Way } from '../../../services/programs/programs-file.js';
import type { Probe, Search } from '../../../solving/program/probe.js';
import type { Subject } from '../../../solving/program/ways.js';
import { smallInput } from '../run.js';
import type { ValidInputs } from '../valid-inputs.js';
import { callsWithInput, callsWithoutInput, type Calls } from './calls.js';
import { callersOf, commandFor, functionsIn } from './functions.js';
import { scoresOf } from './scores.js';

export interface ModuleWay extends Calls {
  readonly way: Way;
}

export class ModuleWays {
  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
    private readonly search: Search,
    private readonly valid: ValidInputs,
  ) {}

  /** @param loading The folder and the file with which the module has run to its end. */
  async find({ cwd, reads }: Way): Promise<ModuleWay | undefined> {
    const { probe, subject, search } = this;
    const parts = partsOf(subject.puzzle);
    for (const caller of callersOf(subject.code)) {
      const wayOf = (calls: readonly Call[]): Way => ({ cwd, reads, with: commandFor(caller, calls) });
      const functions = functionsIn(await probe.stdoutOf(wayOf([])));
      if (functions.length === 0) continue;
      const texts = await Promise.all(parts.map((part) => this.valid.fewSmall(part, search)));
      const small = [...new Set(texts.flat())].map(smallInput);
      const found = await callsWithInput(functions, parts, (call) =>
        scoresOf(call, [search.input, ...small], (input) =>
          probe.answersTo(wayOf([call]), input, call.part ? [call.part] : parts),
        ),
      );
      if (found.calls.length > 0) return { ...found, way: wayOf(found.calls) };
      const calls = callsWithoutInput(functions, parts);
      return calls.length > 0 ? { calls, way: wayOf(calls) } : undefined;
    }
    return undefined;
  }
}

/** Such as "`part1(lines)` and `part2(lines)`, where lines is a list of the input's lines". */
export function callsText(calls: readonly Call[]): string {
  const written = calls.map(
    ({ name, form = '', parser }) => `\`${name}(${parser ? `${parser}(${form})` : form})\``,
  );
  const forms = [...new Set(calls.flatMap(({ form }) => form ?? []))].map(
    (form) => `${form} is ${FORMS[form]}`,
  );
  return written.join(' and ') + (forms.length > 0 ? `, where ${forms.join(' and ')}` : '');
}
