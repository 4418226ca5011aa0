// Runs before every command in a checkout, so it reads a source only if its time has changed.
'use strict';
const { readFileSync, statSync } = require('node:fs');
const { join, sep } = require('node:path');

const root = join(__dirname, '..') + sep;

function isFresh() {
  try {
    return JSON.parse(readFileSync(`${root}dist/sources.json`, 'utf8')).every(
      ([path, time, checksum]) =>
        statSync(root + path).mtimeMs === time ||
        require('node:zlib').crc32(readFileSync(root + path)) === checksum,
    );
  } catch {
    return false;
  }
}

/** Says whether it had to. */
module.exports = function rebuildIfStale() {
  if (isFresh()) return false;
  const { spawnSync } = require('node:child_process');
  if (spawnSync(process.execPath, [join(__dirname, 'build.js')], { stdio: ['ignore', 2, 2] }).status !== 0) {
    console.error('adventkit itself did not build. Run `pnpm install`, or correct the error above.');
    process.exit(1);
  }
  return true;
};
