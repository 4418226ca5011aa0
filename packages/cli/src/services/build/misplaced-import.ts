import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as core from '@adventkit/core';
import type { Message } from 'esbuild';
import { displayPath } from '../../base/display-path.js';
import { KIT_FOLDER } from '../../base/tool.js';
import { isCurrentKit } from './kit.js';

let subjects: Map<string, string> | undefined;

/** The subject of each value that the library exports. */
function allSubjects(): Map<string, string> {
  return (subjects ??= new Map(
    Object.entries(
      JSON.parse(readFileSync(join(KIT_FOLDER, 'lib', 'subjects.json'), 'utf8')) as Record<string, string>,
    ),
  ));
}

/** Rewords esbuild's error for a name that a part of the kit does not export, to say where the name is. */
export function withRightPlace(message: Message, folder: string, kit: string): Message {
  const [, file, name] = /^No matching export in "(.+\.js)[^"]*" for import "(.+)"$/.exec(message.text) ?? [];
  if (!file || !name || !resolve(folder, file).startsWith(join(kit, 'lib'))) return message;
  const asked = /(\w+)\.js$/.exec(file)![1]!;
  const specifier = asked === 'index' ? '@adventkit/lib' : `@adventkit/lib/${asked}`;
  const subject = allSubjects().get(name);
  const start = name.slice(0, 4).toLowerCase();
  const similar = [...allSubjects().keys()]
    .filter((other) => other.toLowerCase().startsWith(start))
    .join(' or ');
  let advice = similar ? `Did you mean ${similar}?` : 'docs/libraries.md lists what there is';
  if (name in core) advice = 'Import it from @adventkit/core';
  else if (subject && subject !== asked && asked !== 'index') {
    advice = `It is in @adventkit/lib/${subject}, and @adventkit/lib has every subject`;
  } else if (subject && !isCurrentKit(kit)) {
    advice = `${displayPath(kit)} is from an older adventkit. Run \`aoc init .\` in the workspace`;
  }
  return { ...message, text: `${specifier} has no ${name}. ${advice}` };
}

/** Core is left out of a bundle, so esbuild cannot tell that a name of the library was asked of it. */
export function askedOfCore(bundle: string): string | undefined {
  for (const [, holder] of bundle.matchAll(/^var (import_core\d*) = require\("@adventkit\/core"\)/gm)) {
    for (const [, name] of bundle.matchAll(new RegExp(`\\b${holder}\\.(\\w+)`, 'g'))) {
      if (!(name! in core) && allSubjects().has(name!))
        return `@adventkit/core has no ${name}. Import it from @adventkit/lib`;
    }
  }
  return undefined;
}
