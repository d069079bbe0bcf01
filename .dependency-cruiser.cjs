/** Each folder of src, and the folders that it may import from. Imports point one way. */
const LAYERS = {
  shapes: [],
  rules: ['shapes'],
  analysis: ['rules', 'shapes'],
  requests: ['shapes'],
  store: ['requests'],
  access: ['store', 'requests', 'shapes'],
  matches: ['access', 'store', 'analysis', 'rules', 'requests', 'shapes'],
  campaigns: ['matches', 'access', 'store', 'analysis', 'rules', 'requests', 'shapes'],
  webhooks: ['access', 'store', 'requests', 'shapes'],
  service: ['campaigns', 'webhooks', 'matches', 'access', 'store'],
  api: ['service', 'campaigns', 'webhooks', 'matches', 'access', 'store', 'analysis', 'rules', 'requests', 'shapes'],
  engine: ['analysis', 'rules'],
  client: [],
  cli: [
    'api',
    'service',
    'engine',
    'campaigns',
    'matches',
    'access',
    'store',
    'analysis',
    'rules',
    'requests',
    'shapes',
  ],
};

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([folder, below]) => ({
      name: `imports-of-${folder}`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...below].join('|')})/` },
    })),
    {
      name: 'the-engine-is-pure',
      comment: 'It must run in a browser, with no I/O, clock or randomness of its own.',
      severity: 'error',
      from: { path: '^src/(rules|analysis|engine)/' },
      to: { pathNot: '^(src/|node_modules/@sinclair/typebox/)' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
