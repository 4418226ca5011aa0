// Builds the tool after an install, before a pack, and when npm installs it from a git URL.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';

const options = { cwd: dirname(import.meta.dirname), stdio: ['ignore', 2, 2] };
// npm knows nothing of the workspace, so after its install the packages still lack their dependencies.
const isFreshCopy = !existsSync(`${options.cwd}/packages/cli/node_modules`);

if (isFreshCopy) {
  // Under `npm install --global`, npm's settings would make this install global too.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|location|prefix)$/i.test(name)),
  );
  execSync('npx -y pnpm@12.30.1 install --frozen-lockfile --ignore-scripts', {
    ...options,
    env: { ...env, CI: 'true' },
  });
}

execFileSync(process.execPath, ['scripts/build.js'], options);

try {
  execFileSync(process.execPath, ['bin/aoc.cjs', 'build', '--all'], options);
} catch {
  // An unfinished day must not fail an install of the checkout. But a package would ship its old build, or none.
  const isPacking = isFreshCopy || ['pack', 'publish'].includes(process.env.npm_command);
  console.error(
    `The plugins above did not build. ${isPacking ? 'Nothing was packed.' : 'The others are ready.'}`,
  );
  process.exitCode = Number(isPacking);
}
