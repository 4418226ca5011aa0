import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { decodeText, Fault, folderName, labelOf, partsOf, type PluginKey } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { TOOL_ROOT } from '../../base/tool.js';
import { Catalogue } from '../../services/catalogue.js';
import { examplesFileOf } from '../../services/examples-file.js';
import { findFiles } from '../../services/programs/file-pattern.js';
import { codeOf, languageOf, usesAocrunner } from '../../services/programs/languages.js';
import { dateValues, fillPath } from '../../services/programs/placeholders.js';
import { isProgram, standsFor, type ProgramDay } from '../../services/programs/program-days.js';
import { homeOf } from '../../services/programs/program-sources.js';
import type { Entry } from '../../services/programs/programs-file.js';
import { slashed } from '../../services/programs/tree.js';
import { Workspace } from '../../services/workspace.js';
import { fill, readTree, writeTree } from './template.js';

/** Writes the files of a new day in a repository of programs. */
@injectable()
export class ProgramMaker {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Workspace) private readonly workspace: Workspace,
  ) {}

  /** The entry that a new day would belong to: of those that stand for it, the one with the newest day. */
  entryFor(key: PluginKey): Entry | undefined {
    const { root, entries } = this.workspace;
    const newest = ({ file, year }: Entry): number =>
      Math.max(0, ...findFiles(file, root).map((found) => (found.year ?? year!) * 100 + found.day));
    return entries
      .filter((entry) => standsFor(entry, key) && entry.variant === key.variant)
      .sort((a, b) => newest(b) - newest(a))[0];
  }

  /** It overwrites nothing. */
  make(key: PluginKey, entry: Entry): ProgramDay {
    const { root } = this.workspace;
    const existing = this.catalogue
      .of(key)
      .variantsOf(key)
      .find(({ variant }) => variant === key.variant);
    if (existing) throw taken(key, isProgram(existing) ? existing.program.file! : existing.folder);

    const files = new Map(
      (entry.file.includes('{part}') ? partsOf(key) : [undefined]).flatMap((part) =>
        this.filesOf(key, entry, part),
      ),
    );
    const occupied = [...files.keys()].find((path) => existsSync(join(root, path)));
    if (occupied) throw taken(key, join(root, occupied));
    writeTree(root, files);
    this.catalogue.forget();

    const day = this.catalogue
      .of(key)
      .variantsOf(key)
      .find(({ variant }) => variant === key.variant) as ProgramDay;
    const list = examplesFileOf(day);
    const example = `${basename(list, '.json')}-1.txt`;
    if (!existsSync(list) && !existsSync(join(dirname(list), example)))
      writeTree(dirname(list), [
        [example, ''],
        [basename(list), `[{ "file": "${example}" }]\n`],
      ]);
    return day;
  }

  /** By their paths from the root. */
  private filesOf(key: PluginKey, entry: Entry, part: number | undefined): [string, string][] {
    const { root } = this.workspace;
    const siblings = findFiles(entry.file, root);
    // The new day is spelt as the others are.
    const nameOf = (path: string): string => slashed(relative(root, path)).replace(/20\d\d/g, '');
    const isPadded = siblings.some(({ day, path }) => day < 10 && nameOf(path).includes(`0${day}`));
    const spelling = ['12', 'ab'].find(([first]) =>
      siblings.some(({ path }) =>
        findFiles(entry.file.replaceAll('{part}', first!), root).some((found) => found.path === path),
      ),
    );
    const dates = { ...dateValues(key), part: (spelling ?? '12')[(part ?? 1) - 1] };
    const spelt = (pattern: string): string => fillPath(pattern, dates).at(isPadded ? -1 : 0)!;
    const path = spelt(entry.file)
      .replace(/(?<=^|\/)\*(?=\.\w+$)/, 'main')
      .replaceAll('*', '');
    const home = slashed(relative(root, homeOf(join(root, path), root, entry.file)));

    const values = {
      ...dateValues(key),
      variant: key.variant ?? '',
      name: basename(path, extname(path)),
      part: part ? String(part) : '',
      part1: part === 2 ? '' : 'yes',
      part2: part === 1 || !partsOf(key).includes(2) ? '' : 'yes',
      reads: entry.reads === undefined ? '' : spelt(entry.reads).replace('{dir}', dirname(path)),
      stdin: entry.reads === undefined ? 'yes' : '',
      package: javaPackage(path, siblings.at(-1)?.path),
    };
    const own = [...readTree(join(root, 'template'))];
    const source =
      own.find(([name]) => slashed(name) === path.slice(home.length + 1)) ??
      own.find(([name]) => extname(name) === extname(path));
    // The rest of the template goes into the day's folder, where it has one.
    const rest =
      home === path || part === 2
        ? []
        : own
            .filter((file) => file !== source)
            .map(([name, text]): [string, string] => [join(home, name), text]);
    const crate = join(home, 'Cargo.toml');
    const sibling = siblings.at(-1)?.path;
    const needsCrate =
      home !== path &&
      part !== 2 &&
      sibling &&
      existsSync(join(homeOf(sibling, root, entry.file), 'Cargo.toml')) &&
      !rest.some(([name]) => name === crate);
    return [
      [path, source?.[1] ?? builtIn(path, sibling !== undefined && usesAocrunner(codeOf(root, sibling)))],
      ...rest,
      ...(needsCrate
        ? [
            [
              crate,
              `[package]\nname = "day-${folderName({ ...key, variant: undefined })}"\nversion = "0.1.0"\nedition = "2021"\n`,
            ],
          ]
        : []),
    ].map(([name, text]) => [name!, fill(text!, values)]);
  }
}

function builtIn(path: string, isAocrunner: boolean): string {
  const extension = languageOf(path)?.extensions[0] ?? extname(path);
  const name = isAocrunner ? 'aocrunner' : `day${extension === '.ts' ? '.js' : extension}`;
  const template = join(TOOL_ROOT, 'templates', 'programs', `${name}.template`);
  if (existsSync(template)) return decodeText(readFileSync(template));
  throw new Fault(
    `adventkit has no template for ${basename(path)}. Put one of your own in template/, as template/${basename(path)}`,
  );
}

/** A new Java day is in a package if its sibling is, and then in as many folders of it. */
function javaPackage(path: string, sibling: string | undefined): string {
  const names =
    sibling?.endsWith('.java') &&
    /^\s*package\s+([\w.]+)\s*;/m.exec(readFileSync(sibling, 'utf8'))?.[1]?.split('.');
  return names ? dirname(path).split('/').slice(-names.length).join('.') : '';
}

function taken(key: PluginKey, path: string): Fault {
  return new Fault(
    `${labelOf(key)} already exists, as ${displayPath(path)}. \`aoc watch ${key.year} ${key.day}\` runs it`,
  );
}
