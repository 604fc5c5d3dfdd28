import { z } from 'zod';
import { forgiving, text } from './arguments';
import { defineTool } from './tool';
import { say } from './words';

/** A second search is for one missing thing, so it takes less room than the first. */
const MOST = 4_000;

export const searchLibraryTool = defineTool({
  name: 'search_library',
  description: 'Search again, in the words and the language that the documents would use. One subject a search.',
  schema: forgiving(z.object({ query: text(500), document: text(300).describe('search only this one').optional() })),
  async run({ query, document }, { retrieve, language, room, given }) {
    const size = Math.min(room, MOST);
    const { findings, hits } = await (await retrieve(query, document)).passages({ size, section: size / 2, given });
    return { findings, hits, text: findings.length > 0 ? undefined : say('nothing-found')[language] };
  },
});
