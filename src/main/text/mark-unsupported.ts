import messages from '@resources/messages/figures.json';
import type { Claim, Figure } from '@shared/gate';
import { type Language, wordingFrom } from '@shared/wording';

const say = wordingFrom(messages);

interface Findings {
  figures: Pick<Figure, 'status' | 'start' | 'end'>[];
  claims?: Pick<Claim, 'status' | 'start' | 'end' | 'text' | 'quote' | 'missing'>[];
}

interface Insertion {
  at: number;
  words: string;
}

/** The words that stand for the window's colours, in order. A sentence whose fault is a marked figure says so once. */
export function warningsIn({ figures, claims = [] }: Findings, language: Language): Insertion[] {
  const unsupported = figures.filter(({ status }) => status === 'unsupported');
  const onClaims = claims.flatMap(({ status, start, end, text, quote = '', missing }) => {
    // In a table's row, the words go inside the last cell.
    const at = start + text.replace(/\s*\|$/, '').length;
    if (status === 'contradicted') return { at, words: say('contradicted', { quote })[language] };
    if (missing) return { at, words: say('incomplete', { words: missing })[language] };
    const explained = unsupported.some((figure) => figure.start >= start && figure.start < end);
    return status === 'unconfirmed' && !explained ? { at, words: say('unconfirmed')[language] } : [];
  });
  const onFigures = unsupported.map(({ end }) => ({ at: end, words: say('unsupported')[language] }));
  return [...onFigures, ...onClaims].sort((a, b) => a.at - b.at);
}

export function withInserted(text: string, insertions: Insertion[]): string {
  return insertions.reduceRight((marked, { at, words }) => marked.slice(0, at) + words + marked.slice(at), text);
}

/** A reply for use outside the window, where colour is lost. */
export const markUnsupported = (text: string, findings: Findings, language: Language): string =>
  withInserted(text, warningsIn(findings, language));
