import { groupBy } from '../../../base/group-by.js';
import { namesTheDay } from '../../../services/programs/placeholders.js';
import type { Entry } from '../../../services/programs/programs-file.js';
import type { Finding } from './program-import.js';

/**
 * The entries for what was found. The commonest way stands for every day, future ones too. Each other way gets an
 * entry before it, which lists its days.
 */
export function entriesFor(given: Entry, findings: readonly Finding[]): Entry[] {
  const inputsOf = ({ inputs }: Finding): string | undefined =>
    inputs !== undefined && (namesTheDay(inputs) || inputs.includes('{dir}')) ? inputs : undefined;
  const bySize = (groups: Finding[][]): Finding[][] => groups.sort((a, b) => b.length - a.length);
  const working = findings.filter(({ way }) => way);
  const [usual] = bySize(groupBy(findings.filter(inputsOf), (finding) => inputsOf(finding)!));
  // A day with no input of its own needs no entry for that.
  const inputsFor = (finding: Finding): string | undefined =>
    inputsOf(finding) ?? (usual && !finding.way!.reads ? inputsOf(usual[0]!) : undefined);

  const [commonest, ...others] = bySize(
    groupBy(working, (finding) => JSON.stringify([finding.way, inputsFor(finding)])),
  );
  const entryOf = ([finding]: Finding[]): Entry => ({
    ...given,
    ...finding!.way,
    inputs: given.inputs ?? inputsFor(finding!),
  });
  const daysOf = (group: Finding[]): string[] =>
    group
      .map(({ day }) => day)
      .sort((a, b) => a.year - b.year || a.day - b.day)
      .map(({ year, day }) => `${year}/${day}`);
  return [
    ...others.map((group) => ({ ...entryOf(group), days: daysOf(group) })),
    commonest ? entryOf(commonest) : given,
  ];
}
