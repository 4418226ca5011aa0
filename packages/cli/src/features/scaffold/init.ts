import { cpSync, existsSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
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
import { readTree } from './template.js';
import { kitPackages, withTesting, withWorkspace } from './workspace-manifest.js';

/** Files that an earlier release wrote, by their checksum. One that the user has not changed is renewed. */
const OUTDATED: Record<string, string> = {
  'jest.config.js': 'd2eb591487261016',
  'pnpm-workspace.yaml': 'c1a50e9aaf680cfd',
};

/** All that a repository with files of its own needs. It keeps its own ways of testing, installing and formatting. */
const FOR_MOVING_IN = ['tsconfig.base.json', 'tsconfig.json'];

/** `aoc init`: makes a workspace, moves into a repository, or brings a workspace up to date. */
@injectable()
export class Init {
  constructor(@inject(Terminal) private readonly terminal: Terminal) {}

  async run(directory: string): Promise<boolean> {
    const root = resolve(directory);
    const around = findWorkspace(root);
    const isUpdate = around.kind === 'own' && around.root === root;
    if (around.kind !== 'none' && !isUpdate)
      throw new Fault(
        `${directory} is inside ${around.root}, which has its own plugins. Name a folder outside it`,
      );
    if (existsSync(root) && !statSync(root).isDirectory())
      throw new Fault(`${directory} is a file. Name a folder`);

    const template = readTree(join(TOOL_ROOT, 'templates', 'workspace'));
    const own = (name: string): string | undefined =>
      existsSync(join(root, name)) ? decodeText(readFileSync(join(root, name))) : undefined;
    const isOccupied = own('package.json') !== undefined;
    const manifest = withWorkspace(
      own('package.json') ?? template.get('package.json')!,
      JSON.parse(template.get('package.json')!) as Record<string, unknown>,
      join(root, 'package.json'),
    );

    const files = new Map(
      [...template].filter(([name]) =>
        own(name) === undefined
          ? !isOccupied || FOR_MOVING_IN.includes(name)
          : digest(own(name)!).startsWith(OUTDATED[name] ?? '-'),
      ),
    );
    if (files.has('pnpm-workspace.yaml'))
      files.set('pnpm-workspace.yaml', files.get('pnpm-workspace.yaml')! + pnpmLinks());
    if (files.has('tsconfig.base.json') && own('tsconfig.json'))
      files.set('tsconfig.base.json', extendingOwn(files.get('tsconfig.base.json')!));
    files.set('package.json', manifest);
    if (!isUpdate) files.set('.gitignore', withLines(own('.gitignore') ?? '', template.get('.gitignore')!));

    for (const { folder } of isUpdate ? new Registry([{ path: join(root, 'plugins') }]).plugins : []) {
      const name = join(relative(root, folder), 'package.json');
      files.set(name, withTesting(own(name)!, name));
    }

    copyKit(root);
    for (const [name, text] of files) if (text !== own(name)) await writeWhole(join(root, name), text);
    this.terminal.print(
      isUpdate ? `Updated ${displayPath(join(root, KIT_NAME))}` : welcome(root, isOccupied),
    );
    return true;
  }
}

/** An install may have left copies in node_modules, and those would stay as they were, so links replace them. */
function copyKit(root: string): void {
  for (const name of kitPackages()) rmSync(join(root, KIT_NAME, name), { recursive: true, force: true });
  cpSync(KIT_FOLDER, join(root, KIT_NAME), { recursive: true });
  if (!existsSync(join(root, 'node_modules', '@adventkit'))) return;
  for (const name of kitPackages()) {
    const link = join(root, 'node_modules', '@adventkit', name);
    rmSync(link, { recursive: true, force: true });
    symlinkSync(join('..', '..', KIT_NAME, name), link, 'junction');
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

function withLines(text: string, wanted: string): string {
  const missing = wanted.split('\n').filter((line) => line && !text.split(/\r?\n/).includes(line));
  return missing.length === 0
    ? text
    : `${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${missing.join('\n')}\n`;
}

function welcome(root: string, isOccupied: boolean): string {
  const steps = [
    ...(root === process.cwd() ? [] : [[`cd ${shellWord(displayPath(root))}`]]),
    ...(isOccupied ? [[`aoc import 'src/{year}/day{day}.ts'`, '# the days that you have']] : []),
    ['aoc new 2024 1', '# a day'],
    ['aoc watch 2024 1', '# rerun it on each save'],
    ['npm install', '# optional: types for your editor, and jest'],
  ];
  const uninstalled = isCheckout(TOOL_ROOT)
    ? `\nUntil adventkit is installed, \`aoc\` is \`node ${join(TOOL_ROOT, 'bin', 'aoc.cjs')}\`.`
    : '';
  return `${isOccupied ? 'Moved in, and kept all that was there' : 'Created a workspace'}. Next:\n${indent(table(steps))}${uninstalled}`;
}
