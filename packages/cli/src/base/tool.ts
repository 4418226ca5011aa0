import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

// The build fills these in.
declare const TOOL_VERSION: string;
declare const TOOL_BUILD: string;

export const VERSION: string = TOOL_VERSION;
/** Changes with any of the tool's sources. */
export const BUILD_ID: string = TOOL_BUILD;

/** This copy of adventkit. The code runs from a bundle in its dist/. */
export const TOOL_ROOT = dirname(__dirname);
/** The packages that days import. `aoc init` copies them into a workspace. */
export const KIT_FOLDER = join(TOOL_ROOT, 'dist', 'kit');

/** Whether a folder is a checkout of adventkit's repository, as opposed to an installed copy or a workspace. */
export function isCheckout(folder: string): boolean {
  return (
    existsSync(join(folder, 'packages', 'cli', 'package.json')) && existsSync(join(folder, 'bin', 'aoc.cjs'))
  );
}
