import type { Hit } from '@shared/passage';
import type { Source } from '@shared/turn';
import type { Language } from '@shared/wording';
import { sectionsOf } from '../documents/catalogue';
import { hitOf, type PlainPassage } from '../documents/passages';
import { say } from '../wording';
import { CLIENT_FILE } from './ranking';

/** A source before it has its number. */
export interface Finding extends Omit<Source, 'number'> {
  /** The passages that it draws on, and whether it holds them whole. */
  passages?: { ids: number[]; whole: boolean };
}

const HEADINGS_SHOWN = 3;
/** The nearest heading may be a statement in itself, so it is cut less than those above it. */
const MAX_HEADING = { nearest: 300, above: 80 };

export function datingOf(
  { effectiveFrom: date, standing }: Pick<Hit, 'effectiveFrom' | 'standing'>,
  language: Language,
) {
  const dated = date && say(standing === 'not-yet-in-force' ? 'in-force-from' : 'dated', { date });
  return [standing && say(standing), dated].flatMap((wording) => (wording ? wording[language] : []));
}

/** A source's first line: its document, headings and date. */
function titleOf(hit: Hit, language: Language): string {
  const { document, place } = hit;
  const headings = place.headings
    .slice(-HEADINGS_SHOWN)
    .map((heading, i, all) => heading.slice(0, MAX_HEADING[i === all.length - 1 ? 'nearest' : 'above']));
  const path = new Set([document, place.attachment, place.sheet, ...headings].filter(Boolean));
  return [[...path].join(' › '), ...datingOf(hit, language)].join(', ');
}

/** `lines` of a passage, or of a run that begins with it, as a source. The `quote` is words that the passage holds unbroken. */
export function findingOf(
  passage: PlainPassage,
  {
    lines,
    quote,
    standing,
    language,
  }: { lines: string[]; quote: string; standing: Hit['standing']; language: Language },
): Finding {
  if (passage.documentId === CLIENT_FILE)
    return {
      origin: 'client-file',
      document: passage.document,
      location: '',
      text: [passage.document, ...lines].join('\n'),
      quote,
    };
  const hit = hitOf(passage, 0, standing);
  const { score: _, ...cited } = hit;
  return { ...cited, origin: 'library', quote, text: [titleOf(hit, language), ...lines].join('\n') };
}

/** The parts of a long list each repeat its lead-in, which is wanted once. */
function joined(run: PlainPassage[]): string[] {
  const leadOf = (passage?: PlainPassage) => passage?.text.split('\n', 1)[0];
  return run.map((passage, i) => {
    const lead = leadOf(passage) ?? '';
    const repeats = passage.text.length > lead.length && run[i - 1]?.text.split('\n').includes(lead);
    return repeats ? passage.text.slice(lead.length + 1) : passage.text;
  });
}

interface Options {
  standingOf(passage: PlainPassage): Hit['standing'];
  language: Language;
  /** The ids of the passages that a citation should open at, best first. */
  anchors?: number[];
  /** Gives only these lines of each passage. */
  linesOf?(passage: PlainPassage): string[];
}

/** One source for each run of passages under the same headings and on the same page, so that a citation opens where its words are. */
export function findingsOf(
  passages: PlainPassage[],
  { standingOf, language, anchors = [], linesOf }: Options,
): Finding[] {
  const onPages = (section: PlainPassage[]) =>
    [...new Set(section.map(({ place }) => place.page))].map((page) =>
      section.filter(({ place }) => place.page === page),
    );
  return sectionsOf(passages)
    .flatMap(onPages)
    .flatMap((run) => {
      const cited = anchors.flatMap((id) => run.filter((passage) => passage.id === id))[0] ?? run[0];
      if (!cited) return [];
      const lines = linesOf ? run.flatMap(linesOf) : joined(run).map((text) => text.replace(/\n\s*\n/g, '\n'));
      const quote = linesOf?.(cited)[0] ?? cited.text;
      const rows = linesOf && run.every(({ cells }) => cells?.length) ? run.map(({ cells = [] }) => cells) : undefined;
      const finding = findingOf(cited, { lines, quote, standing: standingOf(cited), language });
      return { ...finding, rows, passages: { ids: run.map(({ id }) => id), whole: !linesOf } };
    });
}
