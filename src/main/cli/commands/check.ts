import { countsOf } from '@shared/gate';
import { z } from 'zod';
import { type Command, defineCommand, readStandardInput } from '../command';
import { inEnglish } from '../english';

const LABELS = { backed: 'backed', contradicted: 'CONTRADICTED', unconfirmed: 'not found', unchecked: 'unchecked' };
const noteSchema = z
  .string()
  .regex(/\.(docx|md|html)$/i, 'give --note a file that ends in .docx, .md or .html')
  .optional();

const check = defineCommand({
  usage: 'check [file]',
  description: 'hold each statement of a draft against the library; without a file, read it from standard input',
  options: [['--note <file>', 'also save the result as a file note: .docx, .md or .html']],
  batch: true,
  input: z.union([z.object({ text: z.string() }), z.object({ file: z.string() })], 'give "text"'),
  async parse([file], { note }) {
    noteSchema.parse(note);
    return file ? { file } : { text: await readStandardInput() };
  },

  async run(input, session) {
    const { checks } = session.desk();
    const clientId = await session.clientId();
    const stop = () => void checks.stop();
    session.signal.addEventListener('abort', stop);
    try {
      const text = 'text' in input ? input.text : await checks.read({ path: input.file });
      const checked = await checks.draft({ text, clientId });
      const path = noteSchema.parse(session.options.note);
      if (path) {
        const format = z.enum(['docx', 'md', 'html']).parse(path.toLowerCase().split('.').at(-1));
        await checks.save({ checked, clientId, language: 'en', format, path });
      }
      const unchecked = checked.claims.some(({ status }) => status === 'unchecked');
      const warning = unchecked ? (await checks.status()).fault?.wording : undefined;
      return inEnglish({ claims: checked.claims, figures: checked.figures, warning });
    } finally {
      session.signal.removeEventListener('abort', stop);
    }
  },

  print({ claims, warning }) {
    const entries = claims.map(({ text, status, reason, quote, document, location, effectiveFrom }) => {
      const where = [document, location, effectiveFrom && `from ${effectiveFrom}`].filter(Boolean).join(', ');
      const details = [
        status !== 'unchecked' && reason,
        quote && `${status === 'unconfirmed' ? 'Closest: ' : ''}“${quote}”`,
        where,
      ];
      return [`${LABELS[status]}: ${text.replace(/\s+/g, ' ')}`, ...details.filter(Boolean)].join('\n    ');
    });
    const { backed, contradicted, unconfirmed, unchecked } = countsOf(claims);
    const summary = claims.length
      ? `${backed} backed, ${contradicted} contradicted, ${unconfirmed} not found${unchecked ? `, ${unchecked} unchecked` : ''}.`
      : 'The draft states no fact to check.';
    return [...entries, summary, warning].filter(Boolean).join('\n\n');
  },
});

export const checkCommands: Command[] = [check];
