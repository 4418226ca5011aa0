#!/usr/bin/env node
'use strict';
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const [major, minor] = process.versions.node.split('.').map(Number);

// Bun passes for Node, but runs a solver differently, and the day would get the blame.
if (process.versions.bun) {
  console.error('adventkit runs on Node, and this is Bun. Install Node, and run `aoc` with that.');
  process.exit(1);
}

// Node 21, and 22 before 22.3, are newer than 20.19 and yet lack what it has.
if ((major === 20 && minor < 19) || !process.getBuiltinModule) {
  console.error(
    `adventkit needs Node 20.19 or a later 20, or 22.3 or later, and this is ${process.version}. Upgrade Node.`,
  );
  process.exit(1);
}

const launcher = join(root, 'dist', 'launch-cli.cjs');
const prepare = () => (existsSync(launcher) ? require(launcher).prepare() : undefined);
let launch = prepare();

// Only a checkout has the build scripts. There, the tool's own build must be as fresh as a plugin's.
if (existsSync(join(root, 'scripts')) && require('../scripts/rebuild-if-stale.cjs')()) {
  launch?.cancel();
  delete require.cache[launcher];
  launch = prepare();
}

if (!launch) {
  console.error('adventkit was installed without its build. Install it again without --ignore-scripts.');
  process.exit(1);
}
launch.run();
