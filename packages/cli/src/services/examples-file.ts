import { basename, dirname, join } from 'node:path';
import { EXAMPLES_FILE, readExamples, type Example, type Plugin } from '@adventkit/core/host';
import { displayPath } from '../base/display-path.js';
import { isProgram } from './programs/program-days.js';

/** The file that lists a day's examples. A plugin has its own, and programs share `examples/YYYY/DD.json`. */
export function examplesFileOf(plugin: Plugin): string {
  if (!isProgram(plugin)) return join(plugin.folder, EXAMPLES_FILE);
  const { year, day, program } = plugin;
  return join(program.root, 'examples', String(year), `${String(day).padStart(2, '0')}.json`);
}

/** That file, as a message names it. */
export function examplesNameOf(plugin: Plugin): string {
  return isProgram(plugin) ? displayPath(examplesFileOf(plugin)) : EXAMPLES_FILE;
}

export function examplesOf(plugin: Plugin): Example[] {
  const path = examplesFileOf(plugin);
  return readExamples(dirname(path), basename(path));
}
