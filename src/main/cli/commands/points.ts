import { readFile } from 'node:fs/promises';
import { factorNamed, typedApplicantSchema } from '@shared/applicant';
import { factorSchema, pointsTableSchema } from '@shared/points';
import { scoreLines } from '@shared/score-lines';
import { z } from 'zod';
import { type Command, defineCommand, readStandardInput, UsageError } from '../command';

function jsonFrom(text: string, source: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new UsageError(`${source} is not JSON. See --help for what to give.`);
  }
}

const factsSchema = z.record(z.string(), z.unknown(), 'expected the facts as one JSON object');

const points = defineCommand({
  usage: 'points [facts]',
  description: 'score the Australian skilled-migration points test, from flags or a JSON object on standard input',
  options: [
    ['--visa <subclass>', '189, 190 or 491'],
    ['--age <years>', 'age at invitation'],
    ['--english <level>', 'competent, proficient or superior (test scores are not converted)'],
    ['--overseas-years <years>', 'skilled work abroad in the last 10 years'],
    ['--australian-years <years>', 'skilled work in Australia in the last 10 years'],
    ['--education <level>', 'doctorate, bachelor (or master), diploma (or trade), recognised or none'],
    ['--specialist-education [yes|no]', 'an Australian research master’s or doctorate in a specified field'],
    ['--australian-study [yes|no]', 'meets the Australian study requirement'],
    ['--regional-study [yes|no]', 'met the Australian study requirement in a regional area'],
    ['--professional-year [yes|no]', 'completed a Professional Year'],
    ['--community-language [yes|no]', 'a NAATI community language credential'],
    ['--partner <kind>', 'single, citizen (or permanent resident), skilled, english or other'],
  ],
  batch: true,
  input: factsSchema.transform((facts) => ({
    applicant: typedApplicantSchema.parse(facts),
    ignored: Object.keys(facts).filter((key) => !factorNamed(key)),
  })),
  async parse([typed], options) {
    const flags = factorSchema.options.flatMap((factor) => (factor in options ? [[factor, options[factor]]] : []));
    const text = typed ?? (flags.length > 0 ? '{}' : process.stdin.isTTY ? '' : await readStandardInput());
    if (!text.trim())
      throw new UsageError('Give the applicant’s facts as flags, or as a JSON object on standard input.');
    return { ...factsSchema.parse(jsonFrom(text, 'The input')), ...Object.fromEntries(flags) };
  },
  async run({ applicant, ignored }, session) {
    const score = await session.desk().clients.scorePoints({ applicant, clientId: await session.clientId() });
    const { total, eligible, passMark, asOf } = score;
    return {
      total,
      items: score.items.map(({ factor, points }) => ({ factor, points })),
      eligible,
      passMark,
      missing: score.missing.map(({ factor }) => factor),
      raises: score.raises.map(({ factor, gain, label }) => ({ factor, gain, change: label.en })),
      remarks: score.remarks.map(({ en }) => en),
      ignored,
      asOf,
      caution: score.caution.en,
      text: scoreLines(score, 'en').join('\n'),
    };
  },
  print: ({ text, ignored }) =>
    ignored.length > 0 ? `${text}\nIgnored, as no such factor exists: ${ignored.join(', ')}` : text,
});

const table = defineCommand({
  usage: 'points-table [file]',
  description: 'print the points table as JSON, or replace it with an edited copy',
  options: [['--reset', 'go back to the table that ships with Briefdesk']],
  input: z.object({ table: pointsTableSchema.nullish() }),
  async parse([file], { reset }) {
    if (file && reset) throw new UsageError('Give a file or --reset, not both.');
    if (!file) return { table: reset ? null : undefined };
    const text = await readFile(file, 'utf8').catch(() =>
      Promise.reject(new UsageError(`${file} cannot be read. Check the path.`)),
    );
    return { table: jsonFrom(text, file) };
  },
  async run({ table }, session) {
    const { clients } = session.desk();
    if (table !== undefined) await clients.setPointsTable({ table });
    return (await clients.pointsTable()).table;
  },
  print: (table) => JSON.stringify(table, null, 2),
});

export const pointsCommands: Command[] = [points, table];
