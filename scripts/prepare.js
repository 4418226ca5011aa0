// Builds the tool after an install, before a pack, and when npm installs it from a git URL.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';

const options = { cwd: dirname(import.meta.dirname), stdio: ['ignore', 2, 2] };

// npm knows nothing of the workspace, so after its install the packages still lack their dependencies.
if (!existsSync(`${options.cwd}/packages/cli/node_modules`)) {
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

// A user's unfinished day must not fail an install.
try {
  execFileSync(process.execPath, ['bin/aoc.cjs', 'build', '--all'], options);
} catch {
  console.error('The plugins above did not build. The others are ready.');
}
