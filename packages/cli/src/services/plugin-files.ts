import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import {
  Fault,
  formatJson,
  readJson,
  sourceOf,
  textOf,
  type Example,
  type ExampleEntry,
  type Part,
  type Plugin,
} from '@adventkit/core/host';
import { displayPath } from '../base/display-path.js';
import { examplesFileOf, examplesOf } from './examples-file.js';
import { isProgram, untitled } from './programs/program-days.js';
import { withLock } from './store/lock.js';
import { writeWhole } from './store/write-whole.js';
import { Workspace } from './workspace.js';

type Entry = { -readonly [Key in keyof ExampleEntry]: ExampleEntry[Key] };

export interface NewExample extends Pick<ExampleEntry, 'params' | 'part1' | 'part2'> {
  readonly text: string;
}

/** Changes to a plugin's own files. */
@injectable()
export class PluginFiles {
  constructor(@inject(Workspace) private readonly workspace: Workspace) {}

  /** Adds examples, and says what it did. An input that is there already only gains missing answers. */
  addExamples(plugin: Plugin, additions: readonly NewExample[]): Promise<string> {
    const folder = dirname(examplesFileOf(plugin));
    return this.changeExamples(plugin, async (entries, path) => {
      const texts = examplesOf(plugin).map(textOfExample);
      const notes: string[] = [];

      for (const { text, params, ...answers } of additions) {
        const normal = textOf(sourceOf(text));

        let entry = entries.find(
          (other, index) =>
            texts[index] === normal && (!params || JSON.stringify(other.params) === JSON.stringify(params)),
        );
        if (!entry) {
          entry = entries.find((candidate) => isPlaceholder(folder, candidate)) ?? { file: freeFile(plugin) };
          entry.params = params;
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
      return [`Wrote ${displayPath(path)}`, ...notes].join('\n');
    });
  }

  answerExample(plugin: Plugin, number: number, part: Part, answer: string): Promise<void> {
    const isPlainNumber = Number.isSafeInteger(Number(answer)) && String(Number(answer)) === answer;
    return this.changeExamples(plugin, (entries) => {
      entries[number - 1]![`part${part}`] = isPlainNumber ? Number(answer) : answer;
    });
  }

  /** Gives a scaffolded plugin its puzzle's title. A title that the user chose stays. */
  async nameUntitled(plugin: Plugin, title: string): Promise<void> {
    if (isProgram(plugin) || plugin.title !== untitled(plugin.day) || title === '') return;
    const path = join(plugin.folder, 'package.json');
    const manifest = readJson(path) as { aoc: { title: string } };
    manifest.aoc.title = title;
    await writeWhole(path, formatJson(manifest));
  }

  private changeExamples<Value>(
    plugin: Plugin,
    change: (entries: Entry[], path: string) => Value | Promise<Value>,
  ): Promise<Value> {
    if (plugin.shipped && this.workspace.kind !== 'repository') {
      throw new Fault('a shipped day is not yours to change. Make your own with `aoc init` and `aoc new`');
    }
    const path = examplesFileOf(plugin);
    return withLock(path, async () => {
      const entries = (readJson(path) ?? []) as Entry[];
      const value = await change(entries, path);
      await writeWhole(path, formatJson(entries));
      return value;
    });
  }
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

/** Programs share a folder of examples, so there a file's name starts with its day. */
function freeFile(plugin: Plugin): string {
  const list = examplesFileOf(plugin);
  const nameOf = (number: number): string =>
    isProgram(plugin) ? `${basename(list, '.json')}-${number}.txt` : `examples/${number}.txt`;
  let number = 1;
  while (existsSync(join(dirname(list), nameOf(number)))) number++;
  return nameOf(number);
}
