/** Each folder of src, and the folders that it may import from. Imports point one way. */
const LAYERS = {
  shapes: [],
  rules: ['shapes'],
  analysis: ['rules', 'shapes'],
  requests: ['shapes'],
  store: ['requests'],
  access: ['store', 'requests', 'shapes'],
  matches: ['access', 'store', 'analysis', 'rules', 'requests', 'shapes'],
  service: ['matches', 'access', 'store'],
  api: ['service', 'matches', 'access', 'store', 'rules', 'requests', 'shapes'],
  cli: ['api', 'service', 'matches', 'access', 'store', 'requests'],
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
      from: { path: '^src/(rules|analysis)/' },
      to: { pathNot: '^(src/|node_modules/@sinclair/typebox/)' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
