// The renderer's half of the rule is in biome.json, since this parser reads no TSX.

// The parts of src/main from top to bottom. A part imports only from its own row and the rows below it.
const rows = [
  ['index\\.ts', 'desktop/', 'cli/'],
  ['desk\\.ts', 'desk/', 'evaluation/'],
  ['agent/', 'learning/', 'phrases/', 'exporting/', 'backup/'],
  ['tools/'],
  ['library/', 'experience/', 'clients/'],
  ['models/'],
  ['store/', 'text/', 'network/'],
  ['platform/'],
];
const within = (parts) => `^src/main/(${parts.join('|')})`;

module.exports = {
  forbidden: [
    ...rows.slice(1).map((row, above) => ({
      name: 'imports-point-downward',
      severity: 'error',
      from: { path: within(row) },
      to: { path: within(rows.slice(0, above + 1).flat()) },
    })),
    {
      name: 'fronts-call-the-desk',
      severity: 'error',
      from: { path: within(rows[0]) },
      to: { path: within(rows.slice(2, -1).flat()), pathNot: within(['text/']) },
    },
    {
      name: 'only-the-desktop-imports-electron',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/(main/desktop/|preload/)' },
      to: { path: '(^|node_modules/)electron(-store)?(/|$)' },
    },
    {
      name: 'processes-meet-only-in-shared',
      severity: 'error',
      from: { path: '^src/([^/]+)/' },
      to: { path: '^src/', pathNot: '^src/($1|shared)/' },
    },
    { name: 'own-imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true, path: '^(\\.|@shared)' } },
  ],
  options: {
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    webpackConfig: { fileName: 'aliases.cjs' },
    enhancedResolveOptions: {
      extensions: ['.ts', '.tsx', '.js', '.json'],
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
