import { spawnSync } from 'node:child_process';

// Each runs in a process of its own, so that one's memory does not count against the next.
const benchmarks = [
  'gate',
  'intent',
  'library',
  'insights',
  'window',
  'answers',
  'checking',
  'experience',
  'paraphrases',
  'inspector',
  'practice',
  'reading',
  'ocr',
];

const [chosen, ...options] = process.argv.slice(2);
const one = benchmarks.find((name) => name === chosen);
if (chosen && !one && !chosen.startsWith('--')) {
  console.error(`There is no benchmark ${chosen}. Choose from: ${benchmarks.join(', ')}.`);
  process.exit(2);
}

for (const name of one ? [one] : benchmarks) {
  console.log(`\n# ${name}\n`);
  const passed = one ? options : name === 'answers' ? process.argv.slice(2) : [];
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', `bench/${name}.ts`, ...passed], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
