// Folders import downwards only. In each list, a folder may import those after it, and none before it.
const LAYERS = {
  '': ['test', 'examples', 'bench', 'scripts', 'bin', 'lib', 'local', 'clients', 'functions', 'docs'],
  'functions/': [
    'admin',
    'web-game',
    'app',
    'moderation',
    'arenas',
    'matchmaking',
    'duels',
    'ratings',
    'boards',
    'friends',
    'player-data',
    'figures',
    'events',
    'games',
    'accounts',
    'live',
    'players',
    'service',
    'platform',
    'contract',
    'engine',
  ],
  'functions/platform/': ['http', 'storage'],
  'functions/engine/': ['duel', 'computer'],
  'clients/': ['console', 'web', 'terminal', 'oauth', 'words', 'sdk'],
};

const refuse = (name, from, to) => ({ name, severity: 'error', from, to });
const inFolders = (parent, folders) => `^${parent}(${folders.join('|')})/`;

const layerRules = Object.entries(LAYERS).flatMap(([parent, folders]) => [
  ...folders
    .slice(1)
    .map((folder, above) =>
      refuse(
        'upward-import',
        { path: `^${parent}${folder}/` },
        { path: inFolders(parent, folders.slice(0, above + 1)) },
      ),
    ),
  // So that a new folder cannot escape the order.
  refuse(
    'folder-has-no-layer',
    {},
    { path: `^${parent}[^/]+/`, pathNot: [inFolders(parent, folders), 'node_modules/'], dependencyTypes: ['local'] },
  ),
]);

module.exports = {
  forbidden: [
    ...layerRules,
    refuse('upward-import', { path: '^functions/[^/]+/' }, { path: '^functions/[^/]+$' }),
    refuse('upward-import', { path: '^functions/platform/[^/]+$' }, { path: '^functions/platform/[^/]+/' }),
    refuse('engine-imports-nothing', { path: '^functions/engine/' }, { pathNot: '^functions/engine/' }),
    refuse('only-the-stack-imports-cdk', { path: '^(functions|local|clients)/' }, { path: 'aws-cdk-lib' }),
    refuse(
      'examples-import-the-package',
      { path: '^examples/' },
      { pathNot: '^examples/', dependencyTypes: ['local'] },
    ),
    refuse('stack-imports-only-functions', { path: '^lib/' }, { path: '^(local|clients)/' }),
    refuse('local-server-imports-only-functions', { path: '^local/' }, { path: '^clients/' }),
    refuse(
      'clients-import-only-the-engine',
      { path: '^clients/' },
      { path: '^functions/|@aws-sdk/', pathNot: '^functions/engine/index.ts$' },
    ),
    refuse(
      'only-storage-talks-to-dynamodb',
      { path: '^functions/', pathNot: '^functions/platform/(storage/|services.ts|aws-client.ts)' },
      { path: '@aws-sdk/(client|lib)-dynamodb' },
    ),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules|^dist/' } },
};
