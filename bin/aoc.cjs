#!/usr/bin/env node
'use strict';
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const [major, minor] = process.versions.node.split('.').map(Number);

// Node 21, and 22 before 22.3, are newer than 20.19 and yet lack what it has.
if ((major === 20 && minor < 19) || !process.getBuiltinModule) {
  console.error(
    `adventkit needs Node 20.19 or a later 20, or 22.3 or later, and this is ${process.version}. Upgrade Node.`,
  );
  process.exit(1);
}

// Only a checkout has the build scripts. There, the tool's own build must be as fresh as a plugin's.
if (existsSync(join(root, 'scripts'))) require('../scripts/rebuild-if-stale.cjs');

if (!existsSync(join(root, 'dist', 'launch.cjs'))) {
  console.error('adventkit was installed without its build. Install it again without --ignore-scripts.');
  process.exit(1);
}
require('../dist/launch.cjs');
