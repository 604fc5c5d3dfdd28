// Shared by the bundler, the test runner and the import rule; tsconfig.json repeats them as `paths`.
const { join } = require('node:path');

module.exports = {
  resolve: { alias: { '@shared': join(__dirname, 'src/shared'), '@resources': join(__dirname, 'resources') } },
};
