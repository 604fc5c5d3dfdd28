#!/usr/bin/env node
if (process.argv.length > 2) await import('../out/main/cli.js');
else await (await import('../scripts/electron-runtime.js')).openWindow();
