import { z } from 'zod';
import { datingOf } from '../library/retrieve/findings';
import { forgiving, text } from './arguments';
import { defineTool, fitting, resultOf } from './tool';
import { say } from './words';

const MOST_ON_A_SUBJECT = 12;

export const listDocumentsTool = defineTool({
  name: 'list_documents',
  description: 'List the documents by name and date: all of them, or those on a subject.',
  schema: forgiving(z.object({ about: text(500).optional() })),
  async run({ about }, { catalogue, retrieve, language, room }) {
    const entries = about ? (await retrieve(about)).likeliest.slice(0, MOST_ON_A_SUBJECT) : catalogue.entries;
    const lines = entries.map(({ id, name, own, effectiveFrom }) => {
      const dating = datingOf(
        { effectiveFrom: effectiveFrom ?? undefined, standing: catalogue.standingOf(id) },
        language,
      );
      return `- ${[name, ...dating, ...(own ? [say('clients-own')[language]] : [])].join(', ')}`;
    });
    const shown = fitting(lines, room, (line) => line);
    const counts = { shown: shown.length, total: catalogue.entries.length };
    const lead = say(about ? 'closest-documents' : 'all-documents', counts)[language];
    return {
      findings: [resultOf(say('documents')[language], [lead, ...shown].join('\n'))],
      caution: shown.length < lines.length ? say('documents-partial', counts)[language] : undefined,
    };
  },
});
