/// <reference types="jest" />
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Replacement, SolutionClass } from '@adventkit/core';
import { checkDay, EXAMPLES_FILE, isOptions, misuse, readExamples } from '@adventkit/core/host';
import { checksOf } from './checks.js';

/** How `testExamples` runs a day. */
export interface TestOptions {
  /** The folder of examples.json. By default it is the plugin that holds the test file. */
  readonly folder?: string;
  /** Stand-ins for injected classes, such as `[[Log, myLog]]`. */
  readonly replace?: readonly Replacement[];
}

/**
 * Declares a jest test for each answer in the plugin's examples.json. The examples then run again in reverse,
 * which catches state kept at module level, and a `parseOnce` day also runs with a parse for each part.
 * A day with no answer to check is reported as a todo.
 */
export function testExamples(Day: SolutionClass, options: TestOptions = {}): void {
  checkDay('testExamples', Day);
  if (!isOptions(options) || 'part1' in options || 'part2' in options)
    misuse(
      'testExamples() reads examples.json, and takes only options',
      options,
      "testExamples(Day, { folder: 'plugins/2023-04' })",
    );
  const folder = options.folder ?? pluginFolder(dirname(expect.getState().testPath ?? '.'));
  const checks = checksOf(Day, readExamples(folder), options.replace);
  if (checks.length === 0) test.todo(`untested: no example in ${EXAMPLES_FILE} states an answer`);
  for (const { name, run } of checks) test(name, run);
}

function pluginFolder(folder: string): string {
  const isPlugin = existsSync(join(folder, 'package.json'));
  return isPlugin || dirname(folder) === folder ? folder : pluginFolder(dirname(folder));
}
