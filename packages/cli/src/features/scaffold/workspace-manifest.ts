import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, Fault, formatJson, isRecord, parseJson, readJson } from '@adventkit/core/host';
import { ancestors } from '../../base/ancestors.js';
import { KIT_FOLDER, TOOL_ROOT } from '../../base/tool.js';
import { JEST_CONFIG, KIT_NAME } from '../../services/workspace.js';
import { bytesOf, readBytewise, withValue } from './own-text.js';

type Manifest = Record<string, unknown>;

const TOOLS = ['@types/jest', '@types/node', 'jest', 'ts-jest', 'typescript'];

/** The packages in the kit. This listing is the one list of them. */
export function kitPackages(): string[] {
  return readdirSync(KIT_FOLDER).filter((name) => existsSync(join(KIT_FOLDER, name, 'package.json')));
}

/** The package.json of a folder that has none. */
export function newManifest(template: string, root: string, isOccupied: boolean): string {
  if (!isOccupied) return template;
  // `type` decides how Node reads the scripts that are there, so it stays what it was for them.
  const above = ancestors(root)
    .map((folder) => readBytewise(join(folder, 'package.json')))
    .find((text) => text !== undefined);
  const inherited = /"type"\s*:\s*"(module|commonjs)"/.exec(above ?? '')?.[1];
  return formatJson({
    ...(JSON.parse(template) as Manifest),
    type: inherited,
    jest: `./${KIT_NAME}/${JEST_CONFIG}`,
  });
}

/** A package.json, read bytewise, with all that a workspace needs added. Whatever it has stays as it is written. */
export function withWorkspace(text: string, template: string, path: string): string {
  const { adventkit: marker } = JSON.parse(template) as { adventkit: Manifest };
  const manifest = parseManifest(text, path);
  const section = (name: string): Manifest => (isRecord(manifest[name]) ? manifest[name] : {});
  // An earlier release wrote empty versions, which npm takes for the newest, whether that works or not.
  const missing = (entries: [string, unknown][]): [string, unknown][] =>
    entries.filter(([name]) => !(name in section('dependencies') || section('devDependencies')[name]));

  // The workspace's tests run on the versions that adventkit's own do.
  const { devDependencies } = readJson(join(TOOL_ROOT, 'package.json')) as { devDependencies: Manifest };
  const additions: Record<string, [string, unknown][]> = {
    adventkit: 'workspace' in section('adventkit') ? [] : Object.entries(marker),
    dependencies: missing(kitPackages().map((name) => [`@adventkit/${name}`, `file:${KIT_NAME}/${name}`])),
    devDependencies: missing(TOOLS.map((name) => [name, devDependencies[name]])),
  };
  for (const [name, entries] of Object.entries(additions)) {
    if (entries.length > 0 && !isRecord(manifest[name])) text = withValue(text, [name], {});
    for (const [key, value] of entries) text = withValue(text, [name, key], value);
  }
  return text;
}

/** What a plugin's package.json needs so that `npm test` and `npx jest` work in its folder. */
export const TESTABLE = { scripts: { test: 'jest' }, jest: `../../${KIT_NAME}/${JEST_CONFIG}` };

/** A plugin's package.json, read bytewise, with that added, unless it has ways of its own. */
export function withTesting(text: string, path: string): string {
  const manifest = parseManifest(text, path);
  if ('scripts' in manifest || 'jest' in manifest) return text;
  return withValue(withValue(text, ['scripts'], TESTABLE.scripts), ['jest'], TESTABLE.jest);
}

/** What to do if the workspace's TypeScript is older than 5.5, the first that knows all of tsconfig.base.json. */
export function typeScriptAdvice(root: string): string | undefined {
  const read = (...path: string[]): string => readBytewise(join(root, ...path, 'package.json')) ?? '';
  const [, version] =
    /"version"\s*:\s*"(\d+\.\d+)/.exec(read('node_modules', 'typescript')) ??
    // Once installed, a range such as ^5.0 is the newest 5.
    /"typescript"\s*:\s*"(?:~|\^(?=[1-4]\.))?(\d+\.\d+)/.exec(read()) ??
    [];
  if (version === undefined || Number(version) >= 5.5) return undefined;
  return `this folder has TypeScript ${version}. Days run and tests pass with it, but \`tsc\` needs 5.5 or later to check a plugin's types. To get that, run \`npm install --save-dev typescript@5\``;
}

function parseManifest(text: string, path: string): Manifest {
  const manifest = parseJson(decodeText(bytesOf(text)), path);
  if (!isRecord(manifest)) throw new Fault(`${path} is not a JSON object, and was left as it is. Correct it`);
  return manifest;
}
