import { z } from 'zod';
import { forgiving, text } from './arguments';
import { defineTool } from './tool';
import { say } from './words';

export const searchLibraryTool = defineTool({
  name: 'search_library',
  description: 'Search the documents for something that the sources lack.',
  schema: forgiving(z.object({ query: text(500) })),
  async run({ query }, { findEvidence, language }) {
    const findings = await findEvidence(query);
    return findings.length > 0 ? { findings } : { text: say('nothing-found')[language] };
  },
});
