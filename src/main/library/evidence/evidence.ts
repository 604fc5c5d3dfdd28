import type { Hit } from '@shared/passage';
import type { Source } from '@shared/turn';
import type { Language } from '@shared/wording';
import type { Embedders } from '../../models/embedders';
import { contentWords } from '../../text/words';
import type { Library, SearchResult } from '../library';
import { linesOf } from './lines';

export interface EvidenceParts {
  library: Library;
  embedders: Embedders;
}

export interface EvidenceRequest {
  text: string;
  context?: string[];
  clientId: string | null;
  /** The client's profile, deadlines and notes. */
  file?: { title: string; text: string };
  /** One fact is wanted, or all that bears on a topic. */
  breadth: 'fact' | 'topic';
  language: Language;
  signal: AbortSignal;
}

export interface Evidence extends Pick<SearchResult, 'mode'> {
  hits: Hit[];
  /** Best first; none when the library does not hold the answer. */
  findings: Omit<Source, 'number'>[];
}

export async function findEvidence({ library }: EvidenceParts, request: EvidenceRequest): Promise<Evidence> {
  const { hits, relevant, mode } = await library.search({ ...request, limit: 3 });
  const wanted = new Set(contentWords(request.text));
  const findings = (relevant ? hits : []).flatMap(({ text, score: _, ...hit }) => {
    const overlap = (line: { text: string }) => contentWords(line.text).filter((word) => wanted.has(word)).length;
    const [best] = linesOf(text).sort((a, b) => overlap(b) - overlap(a));
    const title = hit.place.headings.join(' › ') || hit.document;
    return best ? [{ ...hit, origin: 'library' as const, text: `${title}\n${best.text}`, quote: best.text }] : [];
  });
  return { hits, findings, mode };
}
