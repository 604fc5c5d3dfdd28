import { z } from 'zod';
import { forgiving, wholeNumber } from './arguments';
import { defineTool, type Finding } from './tool';
import { fault, say } from './words';

export const readDocumentTool = defineTool({
  name: 'read_document',
  description: 'Read the text around a numbered source.',
  schema: forgiving(z.object({ source: wholeNumber })),
  run({ source }, { sources, parts, clientId, language }) {
    const passageId = sources.find(({ number }) => number === source)?.passageId;
    if (passageId === undefined) throw fault('no-such-source', { source });
    const findings = parts.library
      .around(passageId, 1, clientId)
      .filter((hit) => !sources.some(({ text }) => text.includes(hit.text)))
      .map(({ score: _, ...hit }): Finding => ({ ...hit, origin: 'library', quote: hit.text }));
    return findings.length > 0 ? { findings } : { text: say('no-more-text')[language] };
  },
});
