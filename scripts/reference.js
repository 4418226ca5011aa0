// Checks docs/reference against the TSDoc of the public packages, or with --write renews it.
// An export that has no text fails in both cases.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Application } from 'typedoc';

process.chdir(dirname(import.meta.dirname));
const FOLDER = 'docs/reference';
const out = process.argv.includes('--write') ? FOLDER : mkdtempSync(join(tmpdir(), 'adventkit-reference-'));

const app = await Application.bootstrapWithPlugins({ options: 'typedoc.json', out });
const project = await app.convert();
// A module is named after its folder, as in `lib/src/grid`.
for (const module of project.children) module.name = module.name.replace('/src', '');
app.validate(project);
if (app.logger.hasWarnings() || app.logger.hasErrors()) process.exit(1);
await app.generateOutputs(project);

if (out !== FOLDER) {
  const textOf = (path) => existsSync(path) && readFileSync(path, 'utf8');
  const names = new Set([...readdirSync(out), ...readdirSync(FOLDER)]);
  const stale = [...names].filter((name) => textOf(join(out, name)) !== textOf(join(FOLDER, name)));
  rmSync(out, { recursive: true });
  if (stale.length > 0) {
    console.error(
      `These pages of ${FOLDER} are out of date: ${stale.join(', ')}. \`pnpm reference\` renews them.`,
    );
    process.exitCode = 1;
  }
}
