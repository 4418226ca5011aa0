import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  EXAMPLES_FILE,
  Fault,
  formatJson,
  readExamples,
  readJson,
  sourceOf,
  textOf,
  type Example,
  type ExampleEntry,
  type Plugin,
} from '@adventkit/core/host';
import { withLock, writeWhole } from '../store/stored-file.js';
import { displayPath, type Workspace } from '../workspace.js';

type Entry = { -readonly [Key in keyof ExampleEntry]: ExampleEntry[Key] };

export interface NewExample extends Pick<ExampleEntry, 'part1' | 'part2'> {
  readonly text: string;
}

/** The title of a day whose puzzle has not been read. */
export function untitled(day: number): string {
  return `Day ${day}`;
}

/** Adds examples to a plugin, and says what it did. An input that is there already only gains missing answers. */
export function addExamples(
  { folder, shipped }: Plugin,
  additions: readonly NewExample[],
  workspace: Workspace,
): Promise<string> {
  if (shipped && workspace.kind !== 'repository') {
    throw new Fault('a shipped day is not yours to change. Make your own with `aoc init` and `aoc new`');
  }
  const path = join(folder, EXAMPLES_FILE);
  return withLock(path, async () => {
    const texts = readExamples(folder).map(textOfExample);
    const entries = (readJson(path) ?? []) as Entry[];
    const notes: string[] = [];

    for (const { text, ...answers } of additions) {
      const normal = textOf(sourceOf(text));

      let entry = entries.find((_, index) => texts[index] === normal);
      if (!entry) {
        entry = entries.find((candidate) => isPlaceholder(folder, candidate)) ?? { file: freeFile(folder) };
        if (!entries.includes(entry)) entries.push(entry);
        await writeWhole(resolve(folder, entry.file!), `${text}\n`);
      }
      for (const name of ['part1', 'part2'] as const) {
        entry[name] ??= answers[name];
        if (answers[name] !== undefined && String(entry[name]) !== String(answers[name])) {
          notes.push(
            `Example ${entries.indexOf(entry) + 1} keeps its own ${name}, ${entry[name]}, in place of ${answers[name]}.`,
          );
        }
      }
    }
    await writeWhole(path, formatJson(entries));
    return [`Wrote ${displayPath(path)}`, ...notes].join('\n');
  });
}

/** Gives a scaffolded plugin its puzzle's title. A title that the user chose stays. */
export async function nameUntitled(plugin: Plugin, title: string): Promise<void> {
  if (plugin.title !== untitled(plugin.day) || title === '') return;
  const path = join(plugin.folder, 'package.json');
  const manifest = readJson(path) as { aoc: { title: string } };
  manifest.aoc.title = title;
  await writeWhole(path, formatJson(manifest));
}

function textOfExample(example: Example): string | undefined {
  try {
    return textOf(example.load());
  } catch {
    return undefined;
  }
}

/** The empty example that `aoc new` leaves. */
function isPlaceholder(folder: string, { file, part1, part2 }: Entry): boolean {
  if (file === undefined || part1 !== undefined || part2 !== undefined) return false;
  return statSync(resolve(folder, file), { throwIfNoEntry: false })?.size === 0;
}

function freeFile(folder: string): string {
  let number = 1;
  while (existsSync(join(folder, 'examples', `${number}.txt`))) number++;
  return `examples/${number}.txt`;
}
