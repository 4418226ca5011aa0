import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, isRecord, parseJson, readJson } from '@adventkit/core/host';
import { KIT_FOLDER, TOOL_ROOT } from '../../base/tool.js';
import { JEST_CONFIG, KIT_NAME } from '../../services/workspace.js';

type Manifest = Record<string, unknown>;

/** The packages in the kit. This listing is the one list of them. */
export function kitPackages(): string[] {
  return readdirSync(KIT_FOLDER).filter((name) => existsSync(join(KIT_FOLDER, name, 'package.json')));
}

/** A package.json with all that a workspace needs added. Whatever it has stays, in its own layout. */
export function withWorkspace(text: string, template: Manifest, path: string): string {
  const manifest = parseJson(text, path);
  if (!isRecord(manifest)) throw new Fault(`${path} is not a JSON object, and was left as it is. Correct it`);
  const section = (name: string): Manifest => (isRecord(manifest[name]) ? manifest[name] : {});
  const missing = (entries: [string, unknown][]): Manifest =>
    Object.fromEntries(
      entries.filter(([name]) => !(name in section('dependencies') || name in section('devDependencies'))),
    );

  // The workspace's tests run on the versions that adventkit's own do.
  const versions = (readJson(join(TOOL_ROOT, 'package.json')) as { devDependencies: Manifest })
    .devDependencies;
  const tools = missing(
    Object.keys(template.devDependencies as Manifest).map((name) => [name, versions[name]]),
  );
  const kit = missing(kitPackages().map((name) => [`@adventkit/${name}`, `file:${KIT_NAME}/${name}`]));
  const completed = {
    ...manifest,
    adventkit: { ...(template.adventkit as Manifest), ...section('adventkit') },
    dependencies: { ...section('dependencies'), ...kit },
    devDependencies: { ...section('devDependencies'), ...tools },
  };
  return inLayoutOf(text, completed);
}

/** What a plugin's package.json needs so that `npm test` and `npx jest` work in its folder. */
export const TESTABLE = { scripts: { test: 'jest' }, jest: `../../${KIT_NAME}/${JEST_CONFIG}` };

/** A plugin's package.json with that added, unless it has ways of its own. */
export function withTesting(text: string, path: string): string {
  const manifest = parseJson(text, path) as Manifest;
  return 'scripts' in manifest || 'jest' in manifest ? text : inLayoutOf(text, { ...manifest, ...TESTABLE });
}

function inLayoutOf(text: string, completed: Manifest): string {
  if (JSON.stringify(completed) === JSON.stringify(JSON.parse(text))) return text;
  const indentation = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  return `${JSON.stringify(completed, null, indentation)}\n`.replaceAll(
    '\n',
    text.includes('\r\n') ? '\r\n' : '\n',
  );
}
