// How reading a typed PDF grows with its pages. With `--against DIR`, also how it compares with that built checkout's.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import { withScratchParts } from '../scripts/scratch-parts';
import { appRoot } from '../src/main/platform/resources';
import { megabytes } from './memory';
import { compare } from './window/report';

const WORDS = 'the holder must give notice of each change before a permit can be renewed by an officer'.split(' ');
const { against } = parseArgs({ options: { against: { type: 'string' } } }).values;
const scratch = mkdtempSync(join(tmpdir(), 'briefdesk-bench-'));

async function typedPdf(pages: number): Promise<string> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  for (let number = 0; number < pages; number++) {
    const page = pdf.addPage([595, 842]);
    page.drawText(`Rule ${number + 1} and its conditions`, { x: 60, y: 780, size: 15, font });
    for (let line = 0; line < 45; line++) {
      const words = Array.from(
        { length: 17 },
        (_, at) => WORDS[(number * 7 + line * 5 + at * (1 + (line % 3))) % WORDS.length],
      );
      page.drawText(words.join(' ') + (line % 3 === 2 ? '.' : ''), { x: 60, y: 750 - 15 * line, size: 11, font });
    }
  }
  const path = join(scratch, `${pages}.pdf`);
  writeFileSync(path, await pdf.save());
  return path;
}

async function timed(work: Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work;
  return performance.now() - began;
}

/** With an empty cache there is no embedder, whose time would hide the reader's. */
function importWith(checkout: string, path: string): Promise<number> {
  const args = [join(checkout, 'bin/briefdesk.js'), 'import', path, '--data', mkdtempSync(join(scratch, 'data-'))];
  const env = { ...process.env, BRIEFDESK_CACHE: join(scratch, 'cache') };
  return timed(promisify(execFile)(process.execPath, args, { env }));
}

try {
  const [short, long] = [await typedPdf(50), await typedPdf(500)];
  await withScratchParts(async ({ reader }) => {
    const read = (path: string) => () => timed(reader.read(path));
    await compare('Reading', { rounds: 3, target: 12 }, ['50 pages', read(short)], ['500 pages', read(long)]);
    console.log(`Memory with workers: ${megabytes()} MB (target: under 1,500)`);
  });
  const importing = (path: string) => () => importWith(appRoot, path);
  await compare('Importing', { rounds: 3, target: 12 }, ['50 pages', importing(short)], ['500 pages', importing(long)]);
  if (against) {
    const path = await typedPdf(100);
    await compare(
      'Importing 100 pages',
      { rounds: 3, target: 1.2 },
      ['there', () => importWith(against, path)],
      ['here', () => importWith(appRoot, path)],
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
