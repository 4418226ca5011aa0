// A wrong program: `node mistaken.cjs 2023-07 INPUT` makes the first of that day's known mistakes, and prints both answers.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { compileFunction } = require('node:vm');
const core = require('../../dist/kit/core/index.js');
const { performMistake, readWorkingFiles, runParts, sourceOf } = require('../../dist/kit/core/host.js');

const [day, path] = process.argv.slice(2);
const bundle = { exports: {} };
const code = readFileSync(join(__dirname, '..', '..', 'plugins', day, 'dist', 'working.cjs'), 'utf8');
compileFunction(code, ['module', 'require'])(bundle, (id) => (id === '@adventkit/core' ? core : require(id)));
const [mistake] = readWorkingFiles(bundle.exports).mistakes;

(async () => {
  const source = sourceOf(readFileSync(path));
  for (const { part, answer } of await runParts(mistake.Day, { source, parts: [1, 2] })) {
    const given = mistake.parts.includes(part) ? await performMistake(mistake, { source, part }) : answer;
    if (given !== undefined) console.log(`Part ${part}: ${given}`);
  }
})();
