import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { cp, rm, symlink } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { decodeText, Fault, formatJson, Registry } from '@adventkit/core/host';
import { digest } from '../../base/digest.js';
import { displayPath } from '../../base/display-path.js';
import { shellWord } from '../../base/shell-word.js';
import { indent, table } from '../../base/text/table.js';
import { isCheckout, KIT_FOLDER, TOOL_ROOT } from '../../base/tool.js';
import { writeWhole } from '../../services/store/write-whole.js';
import { Terminal } from '../../services/terminal.js';
import { findWorkspace, KIT_NAME } from '../../services/workspace.js';
import { withNodeLib } from './node-lib.js';
import { bytesOf, readBytewise, withLines } from './own-text.js';
import { readTree } from './template.js';
import {
  kitPackages,
  newManifest,
  typeScriptAdvice,
  withTesting,
  withWorkspace,
} from './workspace-manifest.js';

/** Files that an earlier release wrote, by their checksum. One that the user has not changed is renewed. */
const OUTDATED: Record<string, string> = {
  'jest.config.js': 'd2eb591487261016',
  'pnpm-workspace.yaml': 'c1a50e9aaf680cfd',
};

/** All that a repository with files of its own needs. It keeps its own ways of testing, installing and formatting. */
const FOR_MOVING_IN = ['tsconfig.base.json', 'tsconfig.json'];

/** What a folder may hold and still get a whole new workspace. */
const NOT_WORK = /^(\.(git|idea|vscode|DS_Store|adventkit)|inputs|(readme|licen[cs]e)(\.\w+)?)$/i;

/** `aoc init`: makes a workspace, moves into a repository, or brings a workspace up to date. */
@injectable()
export class Init {
  constructor(@inject(Terminal) private readonly terminal: Terminal) {}

  async run(directory: string): Promise<boolean> {
    const root = resolve(directory);
    const around = findWorkspace(root);
    const isUpdate = around.kind === 'own' && around.root === root && around.isInitialised;
    if (around.kind === 'repository' || (around.kind === 'own' && around.root !== root))
      throw new Fault(
        `${directory} is inside ${around.root}, which has its own plugins. Name a folder outside it`,
      );
    if (existsSync(root) && !statSync(root).isDirectory())
      throw new Fault(`${directory} is a file. Name a folder`);

    const template = readTree(join(TOOL_ROOT, 'templates', 'workspace'));
    const isOccupied = hasWorkOfItsOwn(root, template);
    const own = (name: string): string | undefined => readBytewise(join(root, name));
    const fresh = template.get('package.json')!;
    const manifest = withWorkspace(
      own('package.json') ?? newManifest(fresh, root, isOccupied),
      fresh,
      join(root, 'package.json'),
    );

    const edits = new Map<string, string>();
    // In a workspace, a .gitignore that speaks of the inputs is as its owner wants it.
    if (!isUpdate || !own('.gitignore')?.includes('inputs'))
      edits.set('.gitignore', withLines(own('.gitignore') ?? '', template.get('.gitignore')!));
    for (const { folder } of isUpdate ? new Registry([{ path: join(root, 'plugins') }]).plugins : []) {
      const name = join(relative(root, folder), 'package.json');
      edits.set(name, withTesting(own(name)!, name));
    }
    // This marks the workspace, so it comes last: until then, a command that was killed can simply be run again.
    edits.set('package.json', manifest);

    await copyKit(root);
    for (const [name, text] of filesToWrite(root, template, isOccupied))
      await writeWhole(join(root, name), text);
    for (const [name, text] of edits)
      if (text !== own(name)) await writeWhole(join(root, name), bytesOf(text));
    this.terminal.print(
      isUpdate ? `Updated ${displayPath(join(root, KIT_NAME))}` : welcome(root, isOccupied),
    );
    const advice = typeScriptAdvice(root);
    if (advice) this.terminal.warn(advice);
    return true;
  }
}

/** Neither what a new repository starts with counts, nor what an `init` that was killed has left. */
function hasWorkOfItsOwn(root: string, template: Map<string, string>): boolean {
  return (existsSync(root) ? readdirSync(root) : []).some(
    (name) =>
      name === 'package.json' ||
      // A file that was being written has a number after its name.
      !(NOT_WORK.test(name) || template.has(name.replace(/\.\d+$/, ''))),
  );
}

/** The template's files that are missing or outdated, apart from the two that are added to. */
function filesToWrite(root: string, template: Map<string, string>, isOccupied: boolean): Map<string, string> {
  const own = (name: string): string | undefined =>
    existsSync(join(root, name)) ? decodeText(readFileSync(join(root, name))) : undefined;
  const files = new Map(
    [...template]
      .filter(([name]) => name !== 'package.json' && name !== '.gitignore')
      .filter(([name]) =>
        own(name) === undefined
          ? !isOccupied || FOR_MOVING_IN.includes(name)
          : digest(own(name)!).startsWith(OUTDATED[name] ?? '-'),
      ),
  );
  if (files.has('pnpm-workspace.yaml'))
    files.set('pnpm-workspace.yaml', files.get('pnpm-workspace.yaml')! + pnpmLinks());
  if (files.has('tsconfig.base.json'))
    files.set('tsconfig.base.json', withNodeLib(files.get('tsconfig.base.json')!, isOccupied));
  // Two files that extend each other would be a circle.
  if (files.has('tsconfig.base.json') && own('tsconfig.json')?.includes('./tsconfig.base') === false)
    files.set('tsconfig.base.json', extendingOwn(files.get('tsconfig.base.json')!));
  return files;
}

/**
 * An install may have left copies in node_modules, and those would stay as they were, so links replace them. On Windows,
 * some versions of Node garble a path such as C:\José in the synchronous forms of `cp` and `rm`.
 */
async function copyKit(root: string): Promise<void> {
  for (const name of kitPackages()) await rm(join(root, KIT_NAME, name), { recursive: true, force: true });
  await cp(KIT_FOLDER, join(root, KIT_NAME), { recursive: true });
  if (!existsSync(join(root, 'node_modules', '@adventkit'))) return;
  for (const name of kitPackages()) {
    const link = join(root, 'node_modules', '@adventkit', name);
    await rm(link, { recursive: true, force: true });
    // Some drives have no links.
    await symlink(join('..', '..', KIT_NAME, name), link, 'junction').catch(() =>
      cp(join(root, KIT_NAME, name), link, { recursive: true }),
    );
  }
}

function pnpmLinks(): string {
  const links = kitPackages().map((name) => `  '@adventkit/${name}': link:${KIT_NAME}/${name}\n`);
  return `\n# pnpm would copy these, and a copy goes stale.\noverrides:\n${links.join('')}`;
}

/** The plugins get the repository's own `paths` and options. */
function extendingOwn(base: string): string {
  const { compilerOptions, include } = JSON.parse(base) as { compilerOptions: object; include: string[] };
  return formatJson({
    extends: './tsconfig.json',
    compilerOptions: { ...compilerOptions, rootDir: '.', allowJs: true },
    include,
  });
}

function welcome(root: string, isOccupied: boolean): string {
  const steps = [
    ...(root === process.cwd() ? [] : [[`cd ${shellWord(displayPath(root))}`]]),
    ...(isOccupied ? [['aoc import', '# the days that you have']] : []),
    ['aoc new 2024 1', '# a day'],
    ['aoc watch 2024 1', '# rerun it on each save'],
    ['npm install', '# optional: types for your editor, and jest'],
  ];
  const uninstalled = isCheckout(TOOL_ROOT)
    ? `\nUntil adventkit is installed, \`aoc\` is \`node ${shellWord(join(TOOL_ROOT, 'bin', 'aoc.cjs'))}\`.`
    : '';
  return `${isOccupied ? 'Moved in, and kept all that was there' : 'Created a workspace'}. Next:\n${indent(table(steps))}${uninstalled}`;
}
