// Which class of a C# or Kotlin file is the day, among those for its points and grids.
import { parse } from 'node:path';
import type { Code } from '../../../services/programs/language.js';

const CLASS = /^[ \t]*(?:(?!private )[a-z]+ )*(?:class|object|record) +(\w+)/gm;
const LIKE_A_DAY = /day|solution|solver|puzzle|problem|challenge|^part(\d|one|two)/i;

/** Its full name. */
export function cSharpClassOf(code: Code): string | undefined {
  const name = dayClassOf(code) ?? classesIn(code)[0];
  return name && within(/^\s*namespace +([\w.]+)/m, code, name);
}

/** Its full name in Java, where the functions at the top level of `day1.kt` belong to `Day1Kt`. */
export function kotlinClassOf(code: Code): string {
  const stem = parse(code.file)
    .name.replace(/\W/g, '_')
    .replace(/^(?=\d)/, '_');
  const name = dayClassOf(code) ?? `${stem[0]!.toUpperCase()}${stem.slice(1)}Kt`;
  return within(/^package +([\w.`]+)/m, code, name).replaceAll('`', '');
}

function dayClassOf(code: Code): string | undefined {
  const names = classesIn(code);
  const stem = parse(code.file).name.toLowerCase();
  return names.find((name) => name.toLowerCase() === stem) ?? names.find((name) => LIKE_A_DAY.test(name));
}

function classesIn({ text }: Code): string[] {
  return Array.from(text.matchAll(CLASS), ([, name]) => name!);
}

function within(declaration: RegExp, { text }: Code, name: string): string {
  const [, space] = declaration.exec(text) ?? [];
  return space === undefined ? name : `${space}.${name}`;
}
