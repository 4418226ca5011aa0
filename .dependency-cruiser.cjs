// The layers, as docs/architecture.md describes them.
const CLI = '^packages/cli/src/';
/** From the top down. */
const LAYERS = ['[^/]+$', 'commands/', 'features/', 'views/', 'solving/', 'services/', 'base/', 'child/'];
/** What each package may import of the others. */
const PACKAGES = {
  core: [],
  lib: ['core'],
  site: ['core'],
  testing: ['core'],
  cli: ['core', 'site'],
  grid: ['core', 'lib'],
  intcode: ['core', 'lib'],
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const TEST = '\\.test\\.ts$';

module.exports = {
  forbidden: [
    rule('no-cycle', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('no-cycle-of-types', { path: '^packages/(cli|core|site|testing)/' }, { circular: true }),
    ...LAYERS.slice(1).map((layer, index) =>
      rule(
        'no-upward-import',
        { path: CLI + layer },
        { path: LAYERS.slice(0, index + 1).map((above) => CLI + above) },
      ),
    ),
    rule(
      'no-feature-imports-a-feature',
      { path: `${CLI}features/([^/]+)/` },
      { path: `${CLI}features/`, pathNot: `${CLI}features/$1/` },
    ),
    rule(
      'a-feature-knows-only-runnables',
      { path: `${CLI}features/` },
      { path: `${CLI}(services/(build|solver)|solving/bundle)/`, pathNot: 'fingerprint' },
    ),
    ...Object.entries(PACKAGES).map(([name, allowed]) =>
      rule(
        'packages-point-one-way',
        { path: `^packages/${name}/` },
        { path: '^(packages|plugins)/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
      ),
    ),
    rule(
      'no-plugin-imports-a-plugin',
      { path: '^(plugins/[^/]+/)', pathNot: TEST },
      { path: '^plugins/', pathNot: '^$1' },
    ),
    rule(
      'a-test-imports-only-its-own-day',
      { path: '^(plugins/\\d+-\\d+)' },
      { path: '^plugins/', pathNot: '^$1' },
    ),
    rule(
      'a-plugin-imports-only-the-api',
      { path: '^plugins/', pathNot: TEST },
      { path: '^packages/(cli|site|testing|core/src/host)' },
    ),
    // pnpm links only what a package declares, so one of the workspace that is not declared does not resolve.
    rule('only-declared-imports', {}, { couldNotResolve: true }),
    rule(
      'only-declared-imports',
      { pathNot: TEST },
      {
        dependencyTypes: ['npm-no-pkg', 'npm-unknown', 'npm-dev'],
        dependencyTypesNot: ['type-only', 'npm', 'triple-slash-type-reference'],
      },
    ),
    rule(
      'no-way-round-a-package',
      { path: '^((packages|plugins)/[^/]+/)' },
      { path: '^packages/', pathNot: '^$1', dependencyTypes: ['local'] },
    ),
  ],
  options: {
    doNotFollow: 'node_modules',
    exclude: '^(packages|plugins)/[^/]+/(dist|jest)/',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
