// How jest runs a workspace's plugins. They run as CommonJS, which needs no Node flag.
const { existsSync } = require('node:fs');
const { dirname, join, sep } = require('node:path');
const { pathsToModuleNameMapper } = require('ts-jest');
const ts = require('typescript');

const root = dirname(__dirname);
const plugins = join(root, 'plugins');

function optionsIn(name) {
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic() {} };
  return ts.getParsedCommandLineOfConfigFile(join(root, name), {}, host)?.options;
}

const {
  paths = {},
  baseUrl,
  pathsBasePath = root,
} = { ...optionsIn('tsconfig.base.json'), ...optionsIn('tsconfig.json') };
const aliases = pathsToModuleNameMapper(paths, { prefix: (baseUrl ?? pathsBasePath) + sep, useESM: true });
const tsconfig = {
  // A repository may have a TypeScript that is older than the name es2023, which adds no syntax.
  target: 'es2022',
  module: 'commonjs',
  rootDir: '.',
  allowJs: true,
  experimentalDecorators: true,
  isolatedModules: true,
};

// Such a TypeScript may not know some values in tsconfig.base.json either. The tests need none of those.
const diagnostics = { ignoreCodes: [6046] };

module.exports = {
  rootDir: root,
  // Started in a plugin, jest looks at that plugin alone.
  roots: process.cwd().startsWith(plugins + sep) || !existsSync(plugins) ? [process.cwd()] : [root],
  // A global is very slow to reach inside jest's sandbox, and hot loops use this one.
  sandboxInjectedGlobals: ['Math'],
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/template/'],
  modulePaths: baseUrl ? [baseUrl] : [],
  moduleNameMapper: {
    // An import of `./x.js` may mean x.ts, and so may an alias.
    ...Object.fromEntries(Object.entries(aliases).sort(([a], [b]) => b.length - a.length)),
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'],
  },
  // Packages are compiled too, so that ES-only ones work.
  transform: {
    '\\.m?[jt]sx?$': [
      'ts-jest',
      { tsconfig, diagnostics, astTransformers: { before: [join(__dirname, 'import-meta.cjs')] } },
    ],
  },
  transformIgnorePatterns: ['[/@.]adventkit[/+](core|testing)\\b'],
};
