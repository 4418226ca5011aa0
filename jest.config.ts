/** @jest-config-loader esbuild-register */
import { join } from 'node:path';
import type { Config } from 'jest';

/** Started in a plugin or a package, jest looks at that folder alone, however many others exist. */
const isRoot = process.cwd() === __dirname;

const config: Config = {
  roots: isRoot
    ? ['packages', 'plugins', 'test', 'fixtures'].map((name) => join(__dirname, name))
    : [process.cwd()],
  testMatch: ['**/*.test.ts'],
  // `pnpm test:long` runs these.
  testPathIgnorePatterns: ['/node_modules/', '/test/long/'],
  // The build fills these in for the CLI.
  globals: { TOOL_VERSION: '0', TOOL_BUILD: '0' },
  // Most tests wait for other processes, so no core is kept spare.
  maxWorkers: '100%',
  // A global is very slow to reach inside jest's sandbox, and hot loops use these.
  sandboxInjectedGlobals: ['Math', 'Number'],
  testTimeout: 180_000,
  modulePathIgnorePatterns: ['<rootDir>/.*/dist/'],
  moduleNameMapper: {
    '^@adventkit/core/host$': '<rootDir>/packages/core/src/host.ts',
    '^@adventkit/lib/(\\w+)$': '<rootDir>/packages/lib/src/$1/index.ts',
    '^@adventkit/([a-z]+)$': '<rootDir>/packages/$1/src/index.ts',
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'],
  },
  // Tests run as CommonJS, which needs no Node flag, so the ES-only packages are compiled too.
  transform: {
    '\\.[jt]s$': [
      'ts-jest',
      {
        tsconfig: {
          target: 'es2023',
          module: 'commonjs',
          rootDir: '.',
          allowJs: true,
          experimentalDecorators: true,
          isolatedModules: true,
        },
      },
    ],
  },
  transformIgnorePatterns: ['/node_modules/(?!.*(parse5|p-map|exodus|entities|flatqueue|watr))'],
};

export default config;
