import { z } from 'zod';
import type { PlainPassage } from '../library/documents/passages';
import { normalise } from '../text/normalise';
import { forgiving, text, wholeNumber } from './arguments';
import { defineTool, fitting, passageFindings, type ToolResult } from './tool';
import { fault, say } from './words';

/** How many passages on each side of a source are read with it. */
const REACH = 3;

function onPages(passages: PlainPassage[], pages: string): PlainPassage[] {
  const ranges = [...pages.matchAll(/(\d+)(?: ?(?:-|–|to) ?(\d+))?/g)].map(
    ([, from, to = from]) => [Number(from), Number(to)] as const,
  );
  return passages.filter(({ place: { page, slide } }) =>
    ranges.some(([from, to]) => from <= (page ?? slide ?? 0) && (page ?? slide ?? 0) <= to),
  );
}

/** Those under the heading with these very words or, if there is none, under any that holds them. */
function inSection(passages: PlainPassage[], section: string): PlainPassage[] {
  const wanted = normalise(section.split('›').at(-1) ?? '').trim();
  const under = (matches: (heading: string) => boolean) =>
    passages.filter(({ place }) => [...place.headings, place.sheet ?? ''].map(normalise).some(matches));
  const exact = under((heading) => heading === wanted);
  return exact.length > 0 ? exact : under((heading) => heading.includes(wanted));
}

export const readDocumentTool = defineTool({
  name: 'read_document',
  description:
    'Read a document: one section, some pages, or all of it. Or give a source’s number, to read on round it.',
  schema: forgiving(
    z.object({
      document: text(300).optional(),
      section: text(300).describe('a heading').optional(),
      pages: text(60).describe('such as 3-5').optional(),
      source: wholeNumber.optional(),
    }),
  ),
  unhurried: true,
  async run({ document, section, pages, source }, context): Promise<ToolResult> {
    const { catalogue, sources, language, room } = context;
    const cited = sources.find(({ number }) => number === source);
    if (!document && !cited?.documentId) throw fault('no-such-source', { source: source ?? '' });
    const entry = catalogue.find(document ?? cited?.documentId ?? '');
    let passages = catalogue.read(entry);
    const centre = passages.find(({ id }) => id === cited?.passageId)?.position;
    if (section) passages = inSection(passages, section);
    if (pages) passages = onPages(passages, pages);
    if (passages.length === 0) throw fault('no-such-part', { name: entry.name });
    if (!section && !pages && centre !== undefined)
      passages = passages.filter(({ position }) => Math.abs(position - centre) <= REACH);

    const unread = passages.filter(({ id }) => !context.given.has(id));
    if (unread.length === 0) return { text: say('already-read')[language] };
    const fits = fitting(unread, room, (passage) => passage.text).length === unread.length;
    const { kept, caution } = fits ? { kept: unread, caution: undefined } : await context.readInParts(entry, unread);
    return {
      findings: passageFindings(kept, context),
      text: caution ?? (fits ? undefined : say('read-in-parts')[language]),
      caution,
    };
  },
});
