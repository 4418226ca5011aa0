// The licences of the libraries that the build copies into its bundles, which ask to travel with each copy.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** The text of a notices file for the packages that hold these files. Paths have forward slashes, as esbuild's do. */
export function noticesFor(paths) {
  const folders = new Set(paths.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((file) => file.isFile() && /^(licen[cs]e|notice|copyrightnotice)/i.test(file.name))
      .map((file) => readFileSync(`${folder}/${file.name}`, 'utf8').replaceAll('\r\n', '\n').trim());
    return [`== ${name} ${version} (${license}) ==`, ...texts].join('\n\n');
  });
  const own = `== adventkit (MIT) ==\n\n${readFileSync('LICENSE', 'utf8').trim()}`;
  return `${[own, ...notices.sort()].join('\n\n')}\n`;
}

/** The packages that plugins depend on, which `aoc build` bundles into them. */
export function librariesOfPlugins() {
  return readdirSync('plugins')
    .map((name) => `plugins/${name}/node_modules`)
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
    .filter((folder) => existsSync(`${folder}/package.json`));
}
